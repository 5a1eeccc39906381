export { optionSettings, type TypedOptions } from "./stored/reading.ts";
export { Seating } from "./stored/seating.ts";
