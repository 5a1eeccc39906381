import { BadQuestion } from "@houserule/analysis";
import { BrokenText, didYouMean } from "@houserule/packs/reference";
import { type Failure, failureOf } from "../workers/protocol.ts";

/** Whatever a job threw, with the hint that belongs to it. */
export function failureIn(thrown: unknown): Failure {
  const { message, ...failure } = failureOf(thrown);
  if (thrown instanceof BrokenText) return { message, help: thrown.errors[0]?.help };
  if (thrown instanceof BadQuestion && thrown.unknown) {
    return { message, help: didYouMean(thrown.unknown.typed, thrown.unknown.known) };
  }
  return { message, ...failure };
}
