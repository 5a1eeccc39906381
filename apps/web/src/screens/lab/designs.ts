/** Each sort of experiment: what it is for, and what it asks until the user says otherwise. */

import type { Cast } from "@houserule/project/editing";
import type { Dial } from "@houserule/project/odds";
import type { Design, Sort } from "../../jobs/experiments.ts";
import { useJob, useRemembered } from "../../shell/studio.ts";

export const GROUPS = ["One roll", "One fight", "Many fights", "The whole game"] as const;

interface Experiment {
  readonly group: (typeof GROUPS)[number];
  readonly title: string;
  readonly purpose: string;
}

// biome-ignore format: one line an experiment
export const EXPERIMENTS: Record<Sort, Experiment> = {
  dice: { group: "One roll", title: "Dice", purpose: "The exact chance of every total." },
  action: { group: "One roll", title: "Action", purpose: "Every way that one action can turn out, worked out exactly from the rules." },
  duel: { group: "One fight", title: "Duel", purpose: "Who wins how often, how long it takes, what they choose and what it costs them." },
  row: { group: "One fight", title: "In a row", purpose: "How many fresh foes the first side beats, one after another, with no rest between." },
  rank: { group: "Many fights", title: "Ranking", purpose: "The same fight with each entry of a kind in turn, best first." },
  sweep: { group: "Many fights", title: "Sweep", purpose: "How a fight shifts as one thing runs through a range." },
  map: { group: "Many fights", title: "Heat map", purpose: "Two things varied at once, with a fight for every pair of values." },
  target: { group: "Many fights", title: "Target", purpose: "Name a chance of winning, and find the value that comes nearest: how many foes make a fair fight?" },
  robin: { group: "Many fights", title: "Round robin", purpose: "Everyone against everyone, going first and going second." },
  playtest: { group: "The whole game", title: "Playtest", purpose: "Makes characters of every sort and fights them, to find faults, strong builds, dull choices and rules that never run." },
};

export function hasSides(sort: Sort): boolean {
  return EXPERIMENTS[sort].group.includes("fight");
}

/** The key of each thing to vary, and that of its values. */
export const VARIED = {
  rank: "rankValues",
  sweep: "values",
  down: "downValues",
  across: "acrossValues",
  seek: "seekValues",
} as const;

export interface Designing {
  readonly design: Design;
  /** What can be varied in the fight of its two sides. */
  readonly dials: readonly Dial[];
  /** Until those are known, what is to be varied has yet to be filled in. */
  readonly isWaiting: boolean;
  /** Undefined puts a part back as it was at first. */
  change(changed: { readonly [Key in keyof Design]?: Design[Key] | undefined }): void;
}

/** What was typed, over a question worth asking of any game, so that each can be run before it is understood. */
export function useDesign(sort: Sort, cast: Cast | undefined): Designing {
  const kept = useRemembered<Partial<Design>>("lab");
  const edits = kept.value ?? {};
  const { sides = ["", ""], blow, fighters = [] } = cast ?? {};
  const { a = sides[0], b = sides[1] } = edits;
  const varies = EXPERIMENTS[sort].group === "Many fights" && a !== "" && b !== "";
  const found = useJob("dials", varies ? [a, b] : undefined, { on: "odds" });
  const dials = found.value ?? [];
  const first = (...tests: ((dial: Dial) => boolean)[]): string =>
    tests.map((test) => dials.find(test)).find(Boolean)?.name ?? "";
  const own = (sort: Dial["is"]) => (dial: Dial) => dial.isOwn && dial.is === sort;
  const isCount = ({ is }: Dial): boolean => is === "count";
  const isTelling = (dial: Dial): boolean => !!dial.isTelling;
  const {
    rank = first((dial) => own("entry")(dial) && /weapon/i.test(dial.name), own("entry")),
    sweep = first(isTelling, isCount),
    down = first(own("level"), isTelling),
    across = first(isCount),
    seek = first(isCount),
  } = edits;
  const valuesOf = (name: string): string => dials.find((dial) => dial.name === name)?.values ?? "";
  const design: Design = {
    dice: "4d6kh3",
    otherDice: "",
    view: "exactly",
    action: blow?.action ?? "",
    formula: blow?.formula ?? "roll 2d6",
    ...{ a, b, of: [], rank, sweep, down, across, seek },
    rankValues: valuesOf(rank),
    values: valuesOf(sweep),
    downValues: valuesOf(down),
    acrossValues: valuesOf(across),
    seekValues: seek === first(isCount) ? "1 to 12" : valuesOf(seek),
    target: "50",
    entrants: [...new Set([...sides, ...fighters])].filter(Boolean).slice(0, 5).join(", "),
    method: "best",
    play: "best",
    effort: "",
    length: "",
    seed: "1",
    compare: true,
    ...edits,
  };
  return {
    design,
    dials,
    isWaiting: varies && !found.value && !found.failure,
    change(changed) {
      const all = Object.entries({ ...kept.value, ...changed });
      kept.value = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    },
  };
}
