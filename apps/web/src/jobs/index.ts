/** Everything that the page may ask of a worker. Each takes the project, an input and a way to report progress. */
export { cast } from "./cast.ts";
export { changes } from "./changes.ts";
export { examples } from "./examples.ts";
export { experiment } from "./experiments.ts";
export { houseRule } from "./house-rule.ts";
export {
  colours,
  completions,
  definition,
  hover,
  renaming,
  review,
  source,
  tidying,
} from "./language.ts";
export { parcel } from "./parcel.ts";
export { pinned } from "./pins.ts";
export { actions, play, retire, scene, transcript, whyRolled } from "./play.ts";
export { entryPage, listing, shelves } from "./reference.ts";
export { sheet, why } from "./sheets.ts";
export { spreadsheet } from "./spreadsheet.ts";
