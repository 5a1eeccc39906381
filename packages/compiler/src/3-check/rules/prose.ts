import type { Declaration, Member, Text } from "../../1-parse/syntax.ts";
import { linesIn } from "../../2-layer/stack.ts";
import { remembered } from "../../collections.ts";
import { positionOf, type Span } from "../../source.ts";
import type { TextExpression } from "../code.ts";
import { checkText } from "../formulas/formula.ts";
import { openScope } from "../scope.ts";
import type { Game } from "../symbols/game.ts";
import type { EntrySymbol } from "../symbols/kinds.ts";

/** Prose in an entry reads that entry's fields; other prose reads only what is named outright. */
export function checkProse(game: Game, text: Text, entry?: EntrySymbol): TextExpression {
  const check = (): TextExpression => {
    const scope = openScope(game, "field", { self: entry?.kind, entry, trusting: true });
    const checked = checkText(text, scope);
    game.accept(scope);
    return checked;
  };
  // An entry that is `like` another may share its prose, with other numbers in it.
  if (entry === undefined) return remembered(game.prose, text, check);
  const checked = check();
  if (!game.prose.has(text)) game.prose.set(text, checked);
  return checked;
}

/** The prose of a declaration and of every line in it. */
function proseWithin(syntax: {
  readonly prose?: readonly Text[];
  readonly members?: readonly Member[];
}): Text[] {
  const inner = (member: Member): Text[] => {
    if (member.is === "prose") return [member.text];
    return "prose" in member || "members" in member ? proseWithin(member) : [];
  };
  return [...(syntax.prose ?? []), ...(syntax.members?.flatMap(inner) ?? [])];
}

/** Runs of lines that follow each other, with no empty one between. */
export function paragraphsOf(lines: readonly Text[]): Text[][] {
  const paragraphs: Text[][] = [];
  let last: Span | undefined;
  for (const line of lines) {
    const { file, start } = line.span;
    const isEmpty = line.parts.every((part) => typeof part === "string" && part.trim() === "");
    const follows =
      last?.file === file && positionOf(file, start).line === positionOf(file, last.start).line + 1;
    if (!isEmpty && follows) paragraphs.at(-1)?.push(line);
    else if (!isEmpty) paragraphs.push([line]);
    last = isEmpty ? undefined : line.span;
  }
  return paragraphs;
}

export function holdsFormula({ parts }: Text): boolean {
  return parts.some((part) => typeof part !== "string");
}

export function checkProseOfEntries(game: Game): void {
  for (const entry of game.entries) {
    for (const text of proseWithin(entry.syntax))
      if (holdsFormula(text)) checkProse(game, text, entry);
  }
}

/** Prose that belongs to no declaration which outlives layering. */
export function looseProse(declaration: Declaration): readonly Text[] {
  if (declaration.is === "prose") return [declaration.text];
  return declaration.is === "table" || declaration.is === "spreadsheet" ? declaration.prose : [];
}

export function checkAllProse(game: Game): void {
  const { reading, units, options, functions, lookups, kinds, encounters } = game.layered;
  const declared = [...units, ...options, ...functions, ...lookups, ...kinds, ...encounters];
  const written = reading.flatMap(linesIn);
  checkProseOfEntries(game);
  for (const text of [...declared.flatMap(proseWithin), ...written.flatMap(looseProse)]) {
    if (holdsFormula(text)) checkProse(game, text);
  }
}
