/** A compiled game by the names and values that people type, and as plain data to show them. */
export * from "./changes.ts";
export * from "./describe.ts";
export * from "./finding.ts";
export * from "./layout.ts";
export * from "./mistake.ts";
export * from "./nearest.ts";
export * from "./reading.ts";
export * from "./renames.ts";
export * from "./spelling.ts";
export * from "./told-fight.ts";
