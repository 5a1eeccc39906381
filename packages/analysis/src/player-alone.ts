/** The automatic player alone, for those who need none of the odds. */

export { automaticPlayer } from "./player/practice.ts";
export { type Situation, situationOf } from "./player/rehearsal.ts";
export { weighOptions } from "./player/weighing.ts";
export { notesOnPlay } from "./reports/choices.ts";
export { matchupOf } from "./setting.ts";
export { marginOf } from "./statistics.ts";
