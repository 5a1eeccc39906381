/** A game being worked on, and the questions about it that need no compiler once it is cached. */

export { foldName } from "@houserule/engine/internal";
export * from "./looking-up/evaluate.ts";
export * from "./looking-up/lists.ts";
export { type Found, foundAsJson, lookUp } from "./looking-up/look-up.ts";
export type { RulesLine } from "./looking-up/quoted-lines.ts";
export { BrokenRules, Build, type Cache, type Cached, type Host } from "./rules/build.ts";
export { type BundledGame, isUnchanged } from "./rules/bundled.ts";
export { diagnosticsOf } from "./rules/diagnostics.ts";
export * from "./rules/examples.ts";
export * from "./rules/failure.ts";
export * from "./rules/project.ts";
export { seedIn } from "./rules/seed.ts";
