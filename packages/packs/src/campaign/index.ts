/** Characters, play and the journal, with no files and no terminal. It runs in a browser as it is. */

export {
  type Change,
  optionSettings,
  type TypedOptions,
  tellChange,
} from "@houserule/engine/reference";
export {
  Campaign,
  type Done,
  type Outcome,
  type Paused,
  type PlayRules,
  type RunSettings,
  unlessStopped,
} from "./campaign.ts";
export { type Command, titleOf } from "./journal/command.ts";
export { type JournalEntry, type Seed, standing, toRedo, toUndo } from "./journal/entry.ts";
export {
  exportJournal,
  JOURNAL_FORMATS,
  type JournalFormat,
  type Told,
} from "./journal/exports.ts";
export { EARLIER, HEAD_FILE, JOURNAL_FILE } from "./journal/files.ts";
export { fingerprint } from "./journal/patch.ts";
export { type Replay, replay } from "./journal/replay.ts";
export { type CampaignState, commitInMemory, NEW_CAMPAIGN } from "./journal/state.ts";
export { entryIn } from "./journal/texts.ts";
export { areNumbers, type Option, placeAmong, type Question, type Waiting } from "./play/asking.ts";
export type { Attempt } from "./play/attempt.ts";
export { type Completion, complete } from "./play/completion.ts";
export { characterKinds } from "./play/creating.ts";
export { type MenuItem, menuOf, valuesOf } from "./play/menus.ts";
export { certainly, rehearse } from "./play/rehearsing.ts";
export { type Player, playsItself, type Stretch } from "./play/self-play.ts";
export { type Status, showTime, statusOf, type Turn, turnOf } from "./play/status.ts";
export { hasPlayer, isPlayersTurn, startingGap, verdictIn } from "./play/turns.ts";
export { FORMS, isStatement, readCommand } from "./play/typed-command.ts";
export { MemoryStore, stateIn, writesFor } from "./store/memory.ts";
export { type CampaignStore, change, follows } from "./store/store.ts";
export { Draft } from "./stored/draft.ts";
export { keepsItsPlace, marksOf } from "./stored/fight-block.ts";
export { Guests } from "./stored/guests.ts";
export { type Block, type Line, outlineOf, STORED_FORMAT } from "./stored/outline.ts";
export { readerOf } from "./stored/renames.ts";
export { save } from "./stored/saving.ts";
export {
  CHARACTERS,
  characterPath,
  isCharacterFile,
  isStoredFile,
  type PackVersion,
  type Seat,
  TABLE_FILE,
} from "./stored/seat.ts";
export { type Absence, Seating, type SeatingSettings, tellAbsence } from "./stored/seating.ts";
export type { Homeless } from "./stored/sheet-block.ts";
export { checkPacks, labelOf, packsOf, sheetBlocks } from "./stored/stored-file.ts";
