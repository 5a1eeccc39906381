export * from "./csv.ts";
export * from "./edits.ts";
export * from "./maps.ts";
export * from "./percent.ts";
export * from "./shell.ts";
export * from "./width.ts";
export * from "./words.ts";
