/** The loader without a disk, for the browser. */
export { decodeText } from "./decode.ts";
export { type FileSystem, memoryFiles } from "./file-system.ts";
export { type LoadSettings, loadPackFrom } from "./load.ts";
export { type LoadedPack, type Origin, PackError, packsIn, pathsToWatch } from "./loaded-pack.ts";
export { bundledNames, campaignCopyOf } from "./locate.ts";
export { isPackFile } from "./rules-files.ts";
export { readSpreadsheet } from "./spreadsheet.ts";
