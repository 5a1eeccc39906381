import type { Project } from "@houserule/project";
import { diff, diffToJson, tellChange } from "@houserule/project/diff";
import { compareFight, fightAsJson } from "@houserule/project/odds";
import { changeAsJson, consequencesOf } from "@houserule/project/playtest";
import { openPack } from "@houserule/release";
import type { Define } from "../commands.ts";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { type MethodFlags, withMethodFlags } from "../odds/flags.ts";
import { playtesting, working } from "../odds/working.ts";
import { changeLines, verdictLines } from "../release/changes.ts";
import { consequenceLines, fightLines } from "../release/fights.ts";
import { type NpmFlags, shelfAt, withRegistry } from "../release/shelf.ts";
import { baseOf } from "../rules/base.ts";
import { projectOf } from "../rules/rules.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours, print } from "../terminal/output.ts";

interface Flags extends NpmFlags, MethodFlags {
  readonly duel?: readonly string[];
  readonly odds: boolean;
}

const TWO_PACKS = "Name two packs: the old and the new.";

export const define: Define = (command, call) =>
  withRegistry(withMethodFlags(command))
    .usage("[old new] [options]")
    .argument(
      "[packs...]",
      "two packs: each a folder, file, name, name@version, tarball or git URL (default: these rules without and with their house rules)",
    )
    .option(
      "--duel <sides...>",
      "show the odds of A against B (default: the fights that change most)",
    )
    .option("--no-odds", "leave the odds out")
    .action((packs: string[], flags: Flags) => compare(call, packs, flags));

async function compare(call: Invocation, words: readonly string[], flags: Flags): Promise<void> {
  const sides = flags.duel?.slice(0, 2);
  if (sides?.length === 1) throw wrongCall("--duel needs two sides.");
  const both = await projectsOf(call, [...words, ...(flags.duel?.slice(2) ?? [])], flags);
  const found = diff(await both[0].compilation(), await both[1].compilation());
  // Fights take seconds, in which the changes can be read.
  const changes = paragraphs(
    changeLines(found),
    found.wording
      .filter(({ after }) => found.changes.length === 0 || after === undefined)
      .map((change) => colours.dim(tellChange(change))),
  );
  if (!call.json && changes.length > 0) print([...changes, ""]);
  // One seed for both, and for every run of the command.
  const seed = call.fixedSeed ?? 0;
  const fight =
    sides && (await working(flags, seed, (labour) => compareFight(both, sides, labour)));
  const consequences =
    flags.odds && !sides
      ? await playtesting(call, flags, (labour) => consequencesOf(both, found, labour))
      : undefined;
  const odds = consequences?.changes.map(changeAsJson) ?? (fight ? [fightAsJson(fight)] : []);
  call.answer({ ...diffToJson(found), odds }, () =>
    paragraphs(fight ? fightLines(fight) : consequenceLines(consequences), verdictLines(found)),
  );
}

async function projectsOf(
  call: Invocation,
  [old, now, ...surplus]: readonly string[],
  flags: NpmFlags,
): Promise<readonly [Project, Project]> {
  if (old === undefined) {
    const rules = await call.rules();
    return [await baseOf(rules, TWO_PACKS), rules];
  }
  if (now === undefined || surplus.length > 0) throw wrongCall(TWO_PACKS);
  const shelf = shelfAt(".", flags);
  const open = async (typed: string) =>
    projectOf(await openPack(shelf, typed, shelf.folder), call.flags.option);
  return [await open(old), await open(now)];
}
