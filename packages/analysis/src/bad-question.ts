/** A question that cannot be put to these rules. */
export class BadQuestion extends Error {
  override readonly name = "BadQuestion";
  /** For a name that was not found: what was typed, and what could have been. */
  readonly unknown: { readonly typed: string; readonly known: readonly string[] } | undefined;

  constructor(message: string, unknown?: BadQuestion["unknown"]) {
    super(message);
    this.unknown = unknown;
  }
}
