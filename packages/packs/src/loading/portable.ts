/** The loader without a disk, for the browser. */

export { packsIn } from "@houserule/compiler/source";
export { didYouMean, Mistake } from "@houserule/engine/reference";
export { BrokenText, queryOf } from "../broken-text.ts";
export {
  isCampaignFile,
  LARGEST_FILE,
  mayHoldCampaignFiles,
  UNDO_FOLDER,
} from "./campaign-files.ts";
export * from "./contents.ts";
export { decodeText } from "./decode.ts";
export * from "./file-system.ts";
export { type LoadSettings, loadPackFrom } from "./load.ts";
export * from "./loaded-pack.ts";
export { bundledNames, campaignCopyOf, isPath, locatePath, locateRoot, scope } from "./locate.ts";
export type { PackageJson } from "./manifest.ts";
export { notFound } from "./not-found.ts";
export * from "./paths.ts";
export * from "./rules-files.ts";
export { refuseLargeFile } from "./sizes.ts";
export { readSpreadsheet } from "./spreadsheet.ts";
