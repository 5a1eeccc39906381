/** When two lines of a kind, sheet, entry or encounter are the same line. */
import { nameKey } from "../1-parse/index.ts";
import type { Gate, When } from "../1-parse/syntax.ts";
import { textOf } from "../source.ts";
import { type Fields, fieldNameOf } from "./fields.ts";
import type { LayeredMember } from "./layered.ts";
import type { Spellings } from "./spellings.ts";

export type Container = (When | Gate) & LayeredMember;

export function isContainer(line: LayeredMember): line is Container {
  return line.is === "when" || line.is === "gate";
}

/** Each line, followed by those under it. */
export function withInnerLines(lines: readonly LayeredMember[]): LayeredMember[] {
  return lines.flatMap((line) =>
    "members" in line ? [line, ...withInnerLines(line.members)] : line,
  );
}

export function layoutKey(words: string): string {
  return `layout ${nameKey(words.replace(/\s+/g, " "))}`;
}

/** A line replaces the earlier one with the same key, under the same `when`s and gates. */
export function keyOf(line: LayeredMember, fields: Fields, spellings: Spellings): string {
  const name = fieldNameOf(line);
  if (name) return `field ${fields.idOf(name, line.binding !== undefined)}`;
  const family = line.binding ? ` for ${line.binding.entry.key}` : "";
  return ruleKey(line, spellings) + family;
}

function ruleKey(line: LayeredMember, spellings: Spellings): string {
  switch (line.is) {
    case "modifier": {
      const { name, arguments: fixed = [] } = line.target;
      return `${line.verb} ${spellings.of(name)} ${spellings.shapeOf([fixed, line.owner])}`;
    }
    case "hook":
      return `hook ${spellings.shapeOf(line.trigger)}`;
    case "when":
      return `when ${spellings.shapeOf([line.each, line.condition])}`;
    case "gate":
      return `gate ${spellings.of(line.field.name)} ${line.threshold}`;
    case "layout":
      return layoutKey(textOf(line.span));
    case "effects from":
    case "applies when":
    case "out when":
    case "new":
    case "broken":
    case "stored":
    case "pool":
    case "worked":
    case "value":
    case "action":
    case "family":
    case "require":
    case "prose":
    case "remove":
      return line.is;
  }
}

/** Of the earlier lines that share a line's key, those that it most nearly resembles. */
export function closest<T>(
  line: LayeredMember,
  candidates: readonly T[],
  lineOf: (candidate: T) => LayeredMember,
  spellings: Spellings,
): readonly T[] {
  const alike = (from: readonly T[], part: (line: LayeredMember) => unknown) =>
    from.filter((each) => spellings.shapeOf(part(lineOf(each))) === spellings.shapeOf(part(line)));
  const prefer = (from: readonly T[], part: (line: LayeredMember) => unknown) => {
    const narrowed = from.length > 1 ? alike(from, part) : from;
    return narrowed.length > 0 ? narrowed : from;
  };

  if (line.is === "require") {
    const byCondition = alike(candidates, (each) => each.is === "require" && each.condition);
    if (byCondition.length > 0) return byCondition;
    return alike(candidates, (each) => each.is === "require" && each.message);
  }
  if (line.is !== "modifier") return candidates;
  const spelt = prefer(candidates, (each) => each.is === "modifier" && each.target.name.key);
  const labelled = prefer(spelt, (each) => each.is === "modifier" && each.label);
  return prefer(labelled, (each) => each.is === "modifier" && each.amount);
}

/** A line as messages quote it: a field by its name, and any other by its first words. */
export function quote(line: LayeredMember): string {
  const name = fieldNameOf(line);
  if (name) return name.text;
  const [text = ""] = textOf(line.span).split(line.is === "gate" ? /[:\r\n]/ : /[\r\n]/);
  return text.trim();
}
