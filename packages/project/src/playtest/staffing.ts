/** From projects to the two versions of the rules that the analysis takes. */
import { type Method, playsOf, settingOf } from "@houserule/analysis";
import type { PlaytestSettings, Rules } from "@houserule/analysis/playtest";
import { Table } from "@houserule/engine/internal";
import type { Diff } from "../diff/index.ts";
import { type Labour, type Playable, working } from "../odds/seated.ts";
import type { Project } from "../rules/project.ts";

export interface PlaytestLabour extends Labour {
  /** Its `effort` is about how many seconds the whole playtest takes on two cores. */
  readonly method?: Pick<Method, "effort" | "seed" | "play" | "onProgress"> | undefined;
}

export type Version = Playable & Partial<Pick<Project, "tableSettings">>;

/** Seconds' work in a second on two cores, of which some goes on handing it out. */
const PACE = 1.2;
/** Past this, each new thread spends more on warming up than it saves. */
const MOST_THREADS = 8;

export function staffed<Result>(
  version: Version,
  against: { readonly version: Version; readonly diff: Diff } | undefined,
  labour: PlaytestLabour,
  usualEffort: number,
  work: (settings: PlaytestSettings) => Promise<Result>,
): Promise<Result> {
  const hiring = (of: Version, then: (rules: Rules) => Promise<Result>): Promise<Result> =>
    working(
      of,
      labour,
      async (game, workforce) => {
        const { options } = settingOf(new Table(game, await of.tableSettings?.(game)));
        return then({ game, options, workforce });
      },
      MOST_THREADS,
    );
  const entries = against?.diff.changes.filter(({ isEntry }) => isEntry) ?? [];
  const renames = entries.flatMap(({ change, before, name }) =>
    change === "renamed" && before ? [[before.text, name]] : [],
  );
  const changed = entries.filter(({ change }) => change !== "renamed");
  const focus = new Map(changed.map(({ kind, name }) => [`${kind}: ${name}`, { kind, name }]));
  const { method = {} } = labour;
  const settings = {
    focus: [...focus.values()],
    seconds: PACE * (method.effort ?? usualEffort),
    seed: method.seed ?? 0,
    play: playsOf(method),
    onProgress: method.onProgress,
  };
  return hiring(version, (rules) => {
    if (!against) return work({ ...settings, rules });
    return hiring(against.version, (old) =>
      work({ ...settings, rules, against: { ...old, renames: Object.fromEntries(renames) } }),
    );
  });
}
