/** What was changed between two versions of a game. It runs in a browser too. */
export * from "./change.ts";
export { diff } from "./diff.ts";
export { withEarlierInPlace } from "./earlier-bodies.ts";
export * from "./summary.ts";
export * from "./telling.ts";
