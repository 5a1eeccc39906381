/** The language's own words, as the grammar has them, for whatever completes or colours them. */
import { once } from "@houserule/text";
import { type IProduction, NonTerminal, Terminal } from "chevrotain";
import { type Grammar, SECTIONS, SUBJECTS } from "./grammar/declarations.ts";
import { theGrammar } from "./parse.ts";
import { openingsOf, partsOf, type Token } from "./parser/lookahead.ts";
import * as P from "./parser/pieces.ts";

export interface SortOfLine {
  /** Keywords, one of which begins it. A line that begins with a name has none. */
  readonly openers: readonly string[];
  /** Those that may follow, outside its formulas and types. */
  readonly joints: readonly string[];
  /** How it is written, with `<blanks>`, and with the lines under it if it takes any. */
  readonly forms: readonly string[];
}

export interface Keywords {
  readonly declarations: readonly SortOfLine[];
  readonly members: readonly SortOfLine[];
  readonly statements: readonly SortOfLine[];
  /** Those that only an example may hold. */
  readonly exampleStatements: readonly SortOfLine[];
  /** The sorts of thing that `remove` and `rename` name by a word. */
  readonly subjects: readonly string[];
  /** In a formula: those that stand where a value is due, and those that follow a value. */
  readonly values: readonly string[];
  readonly operators: readonly string[];
  readonly types: readonly string[];
  /** The openers of the members that run statements at some moment. */
  readonly hooks: readonly string[];
}

const BLOCKS = new Set<Token>([P.Statements, P.ActionBody, P.Guarded, P.Members]);

const isWords = (phrase: string | undefined): phrase is string => /^[a-z]/.test(phrase ?? "");
const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
const isLine = (part: NonTerminal): boolean => theGrammar().forms.has(part.nonTerminalName);

/** The terminals and the lines that a production holds, short of those in formulas and types. */
function leavesOf(production: IProduction): IProduction[] {
  return partsOf(production).flatMap((part) => {
    if (!(part instanceof NonTerminal)) return part instanceof Terminal ? part : leavesOf(part);
    if (isLine(part)) return part;
    return ["expression", "type"].includes(part.nonTerminalName) ? [] : leavesOf(part);
  });
}

function tokensIn(parts: readonly IProduction[]): Token[] {
  return parts.flatMap((part) => (part instanceof Terminal ? part.terminalType : []));
}

function sortOf(line: IProduction, name: string): SortOfLine {
  const tokens = tokensIn(leavesOf(line));
  // `for` and `each` are read apart, so that a message can say which is missing.
  const [first, second] = partsOf(line).map((part) => tokensIn([part])[0]?.phrases);
  const openers =
    first?.length === 1 && second?.length === 1 && isWords(first[0]) && isWords(second[0])
      ? [`${first} ${second}`]
      : openingsOf([line]).map(({ phrase }) => phrase);
  const words = tokens.flatMap(({ phrases = [] }) => phrases).filter(isWords);
  const under = tokens.some((token) => BLOCKS.has(token)) ? "\n\t<>" : "";
  return {
    openers: distinct(openers.filter(isWords)),
    joints: distinct(
      words.filter((word) => !openers.some((opener) => `${opener} `.includes(`${word} `))),
    ),
    forms: (theGrammar().forms.get(name) ?? []).map((form) =>
      form.includes("\n") ? form : form + under,
    ),
  };
}

function linesOf(rules: readonly (keyof Grammar)[], others: readonly string[] = []): SortOfLine[] {
  const productions = theGrammar().getGAstProductions();
  const lines = rules.flatMap((rule) => leavesOf(productions[rule] as IProduction));
  const names = lines.flatMap((part) => (part instanceof NonTerminal ? part.nonTerminalName : []));
  return distinct([...names, ...others]).map((name) =>
    sortOf(productions[name] as IProduction, name),
  );
}

export const statements = once(() => linesOf(["control", "step"]));

export const keywords = once((): Keywords => {
  const wordsOf = (rule: keyof Grammar) => theGrammar().openers(rule).filter(isWords);
  return {
    declarations: linesOf(["declaration"]),
    members: linesOf(["member"], ["aliases line", "column line"]),
    statements: statements(),
    exampleStatements: linesOf(["exampleStep"]),
    subjects: [...SUBJECTS, ...SECTIONS],
    values: wordsOf("value"),
    operators: wordsOf("operation"),
    types: wordsOf("type"),
    hooks: wordsOf("trigger"),
  };
});

export function openersOf(...groups: (readonly SortOfLine[])[]): string[] {
  return distinct(groups.flat().flatMap(({ openers }) => openers));
}

/** Whether this word ends a name in the formula of some line, as `to` and `by` do. */
export function isSeparator(word: string): boolean {
  return theGrammar().separators.has(word);
}

/** Whether some line would take a name with this key to end early. */
export function holdsSeparator(key: string): boolean {
  return key.split(" ").some((word, index) => index > 0 && isSeparator(word));
}
