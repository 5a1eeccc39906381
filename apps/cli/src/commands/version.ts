import { diffToJson } from "@houserule/project/diff";
import { changeAsJson } from "@houserule/project/playtest";
import { CHANGESET_FILE, planVersion } from "@houserule/release";
import type { Define } from "../commands.ts";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { playtesting } from "../odds/working.ts";
import { changeLines } from "../release/changes.ts";
import { consequenceLines } from "../release/fights.ts";
import { type NpmFlags, shelfAt, withRegistry } from "../release/shelf.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

interface Flags extends NpmFlags {
  readonly from?: string;
  readonly dryRun?: boolean;
  readonly changeset?: boolean;
}

export const define: Define = (command, call) =>
  withRegistry(command)
    .argument(
      "[bump]",
      "major, minor, patch or a version (default: the least that the changes need)",
    )
    .option("--from <pack>", "the release to compare with (default: the last one)")
    .option("--changeset", `only write the changeset, as ${CHANGESET_FILE}`)
    .option("--dry-run", "only say what would be done")
    .action((asked: string | undefined, flags: Flags) => version(call, asked, flags));

async function version(call: Invocation, asked: string | undefined, flags: Flags): Promise<void> {
  const { pack } = await call.rules();
  if (pack.origin !== "path")
    throw wrongCall(`${pack.name} is installed. Only a pack's own folder can be given a version.`);
  const from = flags.from ? ([flags.from, process.cwd()] as const) : undefined;
  const plan = await playtesting(call, {}, (labour) =>
    planVersion(shelfAt(pack.folder, flags), pack, { asked, from, labour }),
  );
  const { name, before, after, bump, last, diff: found, changeset } = plan;
  const isDue = after !== before;
  if (!flags.dryRun) await (flags.changeset ? plan.keepChangeset() : plan.apply());
  const idle = last
    ? `Nothing has changed, so ${name} stays at ${after}.`
    : `${name} has no earlier release, so ${after} is ready as it is. To compare with another, give --from.`;
  const kept = changeset ? `Wrote ${CHANGESET_FILE}.` : "The rules give nothing for a changeset.";
  const written = flags.changeset ? kept : "Wrote package.json and CHANGELOG.md.";
  const done = flags.dryRun ? "Nothing has been changed." : written;
  const json = { name, previous: before, version: after, bump, changeset: changeset ?? null };
  call.answer(
    { ...diffToJson(found), ...json, odds: plan.consequences?.changes.map(changeAsJson) ?? [] },
    () =>
      paragraphs(
        last ? [colours.dim(`Compared with ${last.version ?? "the pack"} ${last.origin}.`)] : [],
        changeLines(found),
        consequenceLines(plan.consequences),
        isDue ? [`${colours.bold(`${name} ${before} → ${after}`)} (${bump})`, done] : [idle],
      ),
  );
}
