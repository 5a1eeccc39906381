import { CommanderError, InvalidArgumentError } from "commander";

/** Reads a flag's value as a whole number from 1 to `limit`. */
export function countUpTo(limit: number): (typed: string) => number {
  return (typed) => {
    const count = /^\d+$|^\d{1,3}([,_]\d{3})+$/.test(typed)
      ? Number(typed.replace(/[,_]/g, ""))
      : 0;
    if (count < 1) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
    if (count > limit)
      throw new InvalidArgumentError(`The limit is ${limit.toLocaleString("en")}.`);
    return count;
  };
}

/** Gathers a flag that may be given more than once. */
export function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

/** A mistake in the command line itself, which exits with 2. */
export function wrongCall(message: string): CommanderError {
  return new CommanderError(2, "houserule.wrongCall", message);
}

/** Several words of the command line as one text, so that a name needs no quotes. */
export function joined(words: readonly string[]): string {
  return words.join(" ").trim();
}
