/** All that Houserule's own packages use of the engine. It may change in any release. */
export * from "./catalogue.ts";
export type * from "./example.ts";
export { explaining } from "./explain/trace.ts";
export * from "./faults.ts";
export * from "./game.ts";
export * from "./index.ts";
export { fromData, toData } from "./library/data.ts";
export * from "./library/saving.ts";
export * from "./library/session.ts";
export * from "./names.ts";
export * from "./play/choices.ts";
export * from "./play/events.ts";
export type * from "./play/explorer.ts";
export { Fight, MAX_ROUNDS, type Progress, type Sides } from "./play/fight.ts";
export * from "./play/levels.ts";
export * from "./play/making.ts";
export {
  belongingsOf,
  dismiss,
  dropPools,
  forgetCompany,
  isPresent,
  LIFETIME,
  setLeft,
  withBelongings,
} from "./play/presence.ts";
export { Snapshot } from "./play/snapshot.ts";
export type { OptionSetting } from "./play/table.ts";
export { pass, runRoundEnd } from "./play/time.ts";
export { TooHasty } from "./play/trying.ts";
export { cutTo, type Restore, Undo } from "./play/undo.ts";
export { UNTIMED } from "./values/entry.ts";
export { GONE, isEncounterState, OFFSTAGE, ORIGINAL } from "./values/sheet.ts";
export * from "./values/show.ts";
export * from "./values/value.ts";
