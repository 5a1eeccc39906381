import { TooLarge } from "@houserule/analysis";
import type { Diagnostic, Span } from "@houserule/compiler";
import { lineText, positionOf } from "@houserule/compiler/source";
import { DiceError } from "@houserule/dice";
import { Fault, Refusal } from "@houserule/engine";
import { Mistake } from "@houserule/engine/reference";
import { BrokenText } from "@houserule/packs/portable";
import { BrokenRules } from "./build.ts";

/** A line of rules text, or of a stored file. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number | undefined;
  readonly text: string;
}

/** Why a question got no answer, in words for the user. */
export interface Failure {
  readonly code?: string | undefined;
  readonly message: string;
  readonly help?: string | undefined;
  readonly place?: Place | undefined;
  /** The rules have errors, so nothing can be worked out from them. */
  readonly brokenRules?: boolean;
}

export function placeOf({ file, start }: Span): Place {
  const { line, column } = positionOf(file, start);
  return { file: file.path, line, column, text: lineText(file, line) };
}

export function failureAt({ message, help, span }: Diagnostic): Failure {
  return { code: "does-not-compile", message, help, place: placeOf(span) };
}

/** Whatever a question may throw. Undefined for anything else, which is a fault of Houserule's own. */
export function failureOf(thrown: unknown): Failure | undefined {
  if (thrown instanceof Mistake) {
    const { code, message, help, place } = thrown;
    return { code, message, help, place };
  }
  if (thrown instanceof Fault || thrown instanceof Refusal) {
    const code = thrown instanceof Fault ? thrown.code : "refused";
    return { code, message: thrown.message, place: thrown.place };
  }
  if (thrown instanceof TooLarge)
    return { code: "too-large", message: thrown.message, place: thrown.place };
  if (thrown instanceof DiceError) return { code: "bad-dice", message: thrown.message };
  if (thrown instanceof RangeError && thrown.message.includes("call stack")) {
    const message = "Something here is nested deeper, or is longer, than Houserule can follow.";
    return { code: "too-large", message, help: "Split it into parts." };
  }
  const [error] = thrown instanceof BrokenText ? thrown.errors : [];
  if (error === undefined) return undefined;
  // A formula that was typed is in no file.
  const { place, ...failure } = failureAt(error);
  return thrown instanceof BrokenRules ? { ...failure, place, brokenRules: true } : failure;
}

/** For a `catch` around work that may well fail. A fault of Houserule's own still goes on up. */
export function passOver(thrown: unknown): undefined {
  if (!failureOf(thrown)) throw thrown;
}
