import type { Syntax } from "@houserule/compiler";
import type { Rich } from "../book.ts";
import { callWords } from "./calls.ts";
import type { Wording } from "./formulas.ts";
import { listed, rich } from "./rich.ts";

const IN_A_FIGHT = new Map([
  ["standing", "those standing"],
  ["present", "those present"],
  ["fallen", "the fallen"],
  ["round", "the round"],
  ["outcome", "the result"],
  ["giver", "the giver"],
]);

/** `#1` is the first argument. Arithmetic in one gets brackets. */
const PATTERNS = new Map([
  ["abs/1", "the size of #1"],
  ["remainder/2", "the remainder of #1 ÷ #2"],
  ["round up/1", "#1, rounded up"],
  ["round down/1", "#1, rounded down"],
  ["round/1", "#1, rounded to the nearest"],
  ["exactly/1", "exactly #1"],
  ["average/1", "the average of #1"],
  ["maximum/1", "the most that #1 can roll"],
  ["minimum/1", "the least that #1 can roll"],
  ["present/1", "those of #1 present"],
  ["numbers/2", "the numbers from #1 to #2"],
  ["count/1", "the count of #1"],
  ["first/1", "the first of #1"],
  ["last/1", "the last of #1"],
  ["item/2", "number #2 of #1"],
  ["sum/1", "the total of #1"],
  ["highest/1", "the highest of #1"],
  ["lowest/1", "the lowest of #1"],
  ["sum/2", "the total of #2 over #1"],
  ["highest/2", "the highest of #2 over #1"],
  ["lowest/2", "the lowest of #2 over #1"],
  ["collect/2", "#2 for each of #1"],
  ["join/2", "#1, in a row"],
  ["rank in/2", "the rank of #2 in #1"],
  ["unmodified/1", "#1 before modifiers"],
]);

/** Undefined for a name that is no built-in. */
export function builtinWords(wording: Wording, call: Syntax.Reference): Rich | undefined {
  const { key } = call.name;
  if (call.arguments === undefined) {
    const words = IN_A_FIGHT.get(key);
    return words ? [words] : undefined;
  }
  const given = call.arguments;
  const [first] = given;
  if (key === "list")
    return first ? listed(given.map((each) => wording.operand(each))) : ["nothing"];
  if (first === undefined) return undefined;
  if (key === "min" || key === "max") return extremeWords(wording, key, given);
  if (key === "foes" || key === "allies" || key === "side") {
    return first.is === "me" ? [`your ${key}`] : rich`${wording.operand(first)}'s ${key}`;
  }
  if (key === "allowed" && (first.is === "name" || first.is === "possessive")) {
    return callWords(wording, first, "could");
  }
  return PATTERNS.get(`${key}/${given.length}`)
    ?.split(/#(\d)/)
    .flatMap((piece, at) => {
      const argument = at % 2 === 1 ? given[Number(piece) - 1] : undefined;
      return argument ? wording.enclosed(argument) : piece || [];
    });
}

function extremeWords(
  wording: Wording,
  key: "min" | "max",
  given: readonly Syntax.Formula[],
): Rich {
  const bound = given.length === 2 ? given.find(({ is }) => is === "number") : undefined;
  const bounded = given.find((each) => each !== bound);
  if (bound && bounded) {
    const limit = key === "max" ? "at least" : "at most";
    return rich`${wording.operand(bounded)}, but ${limit} ${wording.phrase(bound)}`;
  }
  const [two, more] = key === "max" ? ["greater", "greatest"] : ["lesser", "least"];
  const values = listed(given.map((each) => wording.enclosed(each)));
  return rich`the ${given.length === 2 ? two : more} of ${values}`;
}
