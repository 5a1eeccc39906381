import { packsIn, Watcher } from "@houserule/packs";
import type { Project } from "@houserule/project";
import type { Invocation } from "./invocation.ts";
import { colours, print } from "./terminal/output.ts";

export const WATCH_HELP = "run again whenever a file of the rules is saved";

/** An editor's save is several events in a row. */
const SETTLE_MS = 60;
/** A look now and then finds what no event tells of: a new subfolder, or a network drive. */
const LOOK_MS = 2000;

/** Runs the job once; or, when watching, again after each change until the user stops it. */
export async function perhapsWatching(
  call: Invocation,
  watching: boolean | undefined,
  job: (rules: Project) => Promise<void>,
): Promise<void> {
  if (!watching) return job(await call.rules());
  const { fingerprintOf } = await import("./rules/cache.ts");
  let { pack } = await call.rules();
  let settle: () => void;
  const watcher = new Watcher(() => settle());
  for (let shown: string | undefined; ; ) {
    // Set before reading, so that a save made during the job is not missed.
    const changed = new Promise((wake) => {
      let timer = setTimeout(wake, LOOK_MS);
      settle = () => {
        clearTimeout(timer);
        timer = setTimeout(wake, SETTLE_MS);
      };
    });
    watcher.watchOnly(packsIn(pack));
    const rules = await call.rules().catch((thrown: Error) => thrown);
    const state = rules instanceof Error ? rules.message : fingerprintOf(rules.pack);
    if (state !== shown) {
      if (process.stdout.isTTY && !call.json) console.clear();
      await (rules instanceof Error ? Promise.reject(rules) : job(rules)).catch((thrown) =>
        call.fail(thrown),
      );
      if (!call.json) print(["", colours.dim("Watching for changes. Ctrl-C stops.")]);
    }
    shown = state;
    if (!(rules instanceof Error)) pack = rules.pack;
    await changed;
  }
}
