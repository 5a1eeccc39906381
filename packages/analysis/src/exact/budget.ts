/** A question that would take too long, or too much memory, to answer exactly. */
export class TooLarge extends Error {
  override readonly name = "TooLarge";
}

/** Counts work and not time, so that a question gets the same answer on every machine. */
export class Budget {
  private readonly limit: number;
  private spent = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent <= this.limit) return;
    const limit = this.limit.toLocaleString("en");
    throw new TooLarge(`Following every outcome passes the limit of ${limit} steps of work.`);
  }
}
