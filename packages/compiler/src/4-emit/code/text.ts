/** Small pieces for writing code. Each is valid as both TypeScript and JavaScript. */

export type Lines = readonly string[];

/** How tightly a piece of code binds, loosest first. */
export const Binding = {
  conditional: 0,
  or: 1,
  and: 2,
  comparison: 3,
  sum: 4,
  product: 5,
  prefix: 6,
  atom: 7,
} as const;

export interface Code {
  readonly text: string;
  readonly binding: number;
}

export function atom(text: string): Code {
  return { text, binding: Binding.atom };
}

export function numeral(value: number): Code {
  return { text: String(value), binding: value < 0 ? Binding.prefix : Binding.atom };
}

/** The code, in brackets if it binds more loosely than its place needs. */
export function bound({ text, binding }: Code, needed: number = Binding.atom): string {
  return binding < needed ? `(${text})` : text;
}

export function infix(left: Code, operator: string, right: Code, binding: number): Code {
  const leftNeeds = binding === Binding.comparison ? binding + 1 : binding;
  return { text: `${bound(left, leftNeeds)} ${operator} ${bound(right, binding + 1)}`, binding };
}

export function negated(code: Code): Code {
  return { text: `!${bound(code, Binding.prefix)}`, binding: Binding.prefix };
}

export function conditional(condition: Code, whenTrue: Code, whenFalse: Code): Code {
  const text = `${bound(condition, Binding.or)} ? ${whenTrue.text} : ${whenFalse.text}`;
  return { text, binding: Binding.conditional };
}

type Argument = Code | string | number;

export function invoke(callee: string, ...given: readonly Argument[]): Code {
  return atom(`${callee}(${given.map(written).join(", ")})`);
}

/** A call as a statement. */
export function perform(callee: string, ...given: readonly Argument[]): string {
  return `${invoke(callee, ...given).text};`;
}

function written(argument: Argument): string | number {
  return typeof argument === "object" ? argument.text : argument;
}

const LINE_ENDS = /[\u2028\u2029]/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16)}`;
}

/** The only way that a designer's text reaches generated code as a value. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(LINE_ENDS, escaped);
}

/** A designer's text inside a template literal. */
export function inTemplate(text: string): string {
  return quote(text).slice(1, -1).replaceAll('\\"', '"').replace(/[`$]/g, "\\$&");
}

/** A designer's text inside a comment, which it must not be able to end. */
export function inComment(text: string): string {
  return text.replace(/\s+/g, " ").replaceAll("*/", "* /").replaceAll("@", "＠");
}

export function indent(lines: Lines): string[] {
  return lines.map((line) => `  ${line}`);
}

export function block(head: string, body: Lines, tail = "}"): string[] {
  return [`${head} {`, ...indent(body), tail];
}

/** `if (…) statement;` on one line where that reads well. */
export function guarded(condition: string, body: Lines): string[] {
  const [only = ""] = body;
  const short =
    body.length === 1 && condition.length + only.length < 90 && !/^(let|const|if|for) /.test(only);
  return short ? [`if (${condition}) ${only}`] : block(`if (${condition})`, body);
}

type Properties = Readonly<Record<string, string | number | boolean | undefined>>;

/** `{ a: 1, b: 2 }` from all the groups, without the properties that are undefined. */
export function record(...groups: readonly Properties[]): string {
  const pairs: string[] = [];
  for (const properties of groups) {
    for (const key in properties) {
      const value = properties[key];
      if (value !== undefined) pairs.push(key === value ? key : `${key}: ${value}`);
    }
  }
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

export function array(items: readonly Argument[]): string {
  return `[${items.map(written).join(", ")}]`;
}

/** An array with one item a line. The package's writer indents it. */
export function column(items: readonly string[]): string {
  return items.length > 0 ? `[\n${items.join(",\n")},\n]` : "[]";
}
