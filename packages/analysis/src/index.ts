export * from "./duels/exact/exact-duel.ts";
export type { DuelOdds, OnProgress } from "./duels/result.ts";
export { RUN_LIMIT, type SimulationSettings, simulateDuel } from "./duels/simulation.ts";
export { TooLarge } from "./exact/budget.ts";
export { type ExampleRun, runExample } from "./examples/run-example.ts";
export * from "./examples/run-examples.ts";
export * from "./odds/action-odds.ts";
export { type Matchup, matchupOf, placesOf, type Setting, settingOf } from "./setting.ts";
