/** The loader without a disk, for the browser. */
export { isCampaignFile, mayHoldCampaignFiles } from "./campaign-files.ts";
export { decodeText } from "./decode.ts";
export { type FileSystem, isWithin, memoryFiles } from "./file-system.ts";
export { type LoadSettings, loadPackFrom } from "./load.ts";
export {
  type LoadedPack,
  type Origin,
  PackError,
  packsIn,
  packsNamedByCharacters,
  pathsToWatch,
} from "./loaded-pack.ts";
export { bundledNames, campaignCopyOf } from "./locate.ts";
export { isPackFile, isRulesName, rulesFilesIn } from "./rules-files.ts";
export { readSpreadsheet } from "./spreadsheet.ts";
