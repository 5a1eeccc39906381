import { DiceError } from "@houserule/dice";

/** What `ask` gives, or why dice refuse it. */
export function orRefusal<T>(ask: () => T): T | DiceError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}
