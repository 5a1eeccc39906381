import type { Sheet } from "../values/sheet.ts";

/** The parts of a table, besides the fields of its sheets, that rules can depend on. */
export type TablePart = "clock" | "round" | "sheets";

/**
 * Follows every way that the dice can fall, by running rules again and again. The analysis package
 * has the only one; in ordinary play each of these calls is a test for null.
 */
export interface Explorer {
  /** Asked as a function that rolls begins: whether it must hand itself to `through`. */
  intercepts(): boolean;
  /** Works out all the outcomes of the call, and has one of them happen. */
  through<Parameters extends unknown[], Result>(
    rules: (...parameters: Parameters) => Result,
    ...parameters: Parameters
  ): Result;
  /** From here on, the function depends only on the table and on these values. */
  merge(point: number, ...locals: unknown[]): void;
  reads(part: TablePart): void;
  changes(part: Exclude<TablePart, "round">): void;
  /** The sheet to use for a blank one, so that equal outcomes hold the very same sheets. */
  adopt(blank: Sheet): Sheet;
}
