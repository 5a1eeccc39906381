/** Play: the table's typed lines, its question loop, and how it stands. */
export { type Hint, hint } from "./automatic.ts";
export type { Board, Bounds, Piece } from "./board.ts";
export * from "./characters.ts";
export * from "./journal.ts";
export * from "./json.ts";
export type { Offer } from "./offer.ts";
export {
  type Answer,
  actions,
  answerQuery,
  QUERY_WORDS,
  USAGES,
  type Usage,
  why,
} from "./queries.ts";
export * from "./referee.ts";
export * from "./scene.ts";
export * from "./sitting.ts";
export * from "./story.ts";
