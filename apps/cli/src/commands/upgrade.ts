import { planUndo, planUpgrade } from "@houserule/release";
import type { Define } from "../commands.ts";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { playtesting } from "../odds/working.ts";
import { campaignShelf, type NpmFlags, withRegistry } from "../release/shelf.ts";
import { reportOf } from "../release/upgrade-report.ts";
import { ask } from "../terminal/ask.ts";
import { print } from "../terminal/output.ts";

interface Flags extends NpmFlags {
  readonly dryRun?: boolean;
  readonly all?: boolean;
  readonly yes?: boolean;
  readonly undo?: boolean;
}

export const define: Define = (command, call) =>
  withRegistry(command)
    .argument("[sources...]", "the packs to go to, as for add (default: the newest of each)")
    .option("--dry-run", "only show what would change")
    .option("--all", "also show each figure for things that a character does not have")
    .option("-y, --yes", "do not ask")
    .option("--undo", "go back to the packs of before the last upgrade")
    .action((sources: string[], flags: Flags) => upgrade(call, sources, flags));

async function upgrade(call: Invocation, sources: readonly string[], flags: Flags): Promise<void> {
  if (flags.undo && sources.length > 0)
    throw wrongCall("--undo takes back the last upgrade, and needs no pack.");
  const shelf = campaignShelf(call, flags);
  const plan = flags.undo
    ? await planUndo(shelf)
    : await planUpgrade(shelf, sources, process.cwd());
  const consequences = flags.undo ? undefined : await playtesting(call, {}, plan.consequences);
  const { json, lines } = reportOf(plan, consequences, flags.all ?? false);
  if (!call.json && lines.length > 0) print([...lines, ""]);
  const conclude = (applied: boolean, verdict: string) =>
    call.answer({ ...json, applied }, () => [verdict]);

  if (plan.moves.length === 0) return conclude(false, "Nothing to upgrade.");
  if (plan.misfits.length + plan.obstacles.length > 0) {
    process.exitCode = flags.dryRun ? 0 : 1;
    return conclude(
      false,
      "Nothing has been changed. Put the errors above right, and run this again.",
    );
  }
  const isWanted =
    !flags.dryRun && (flags.yes || flags.undo || (!call.json && (await confirms("Upgrade?"))));
  if (!isWanted) return conclude(false, "Nothing has been changed.");
  await plan.apply();
  conclude(
    true,
    flags.undo ? "The upgrade is undone." : 'Upgraded. "houserule upgrade --undo" takes it back.',
  );
}

/** No answer at all, as in a script without --yes, is a no. */
async function confirms(question: string): Promise<boolean> {
  return /^\s*y(es)?\s*$/i.test((await ask(`${question} [y/N] `, process.stdout)) ?? "");
}
