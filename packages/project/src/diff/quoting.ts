/** Syntax as text, with `as before` spelt out. */

import { plain, type Span, type Syntax, textOf } from "@houserule/compiler";
import { indented, oneLine } from "@houserule/text";
import { withEarlierInPlace } from "./earlier-bodies.ts";

/** On one line, however it was laid out. */
export function quoteSpan(span: Span): string {
  return oneLine(textOf(span));
}

const LOOSER_THAN_A_SUM = /^(?:if|roll) | (?:where|sorted by) /i;

/** A formula, a value or a line without a body. */
export function quoteLine(node: { readonly span: Span }): string {
  const { file, start, end } = node.span;
  let text = "";
  let at = start;
  for (const { span, earlier } of markersIn(node)) {
    if (earlier === undefined || span.file !== file || span.start < at || span.end > end) continue;
    const said = quoteLine(earlier).replace(/^= ?/, "");
    const rest = span.start === start ? plain(file.text.slice(span.end, end)).trim() : undefined;
    const isFirstTerm = /^[+-]/.test(rest ?? "") && !LOOSER_THAN_A_SUM.test(said);
    const isBare = rest === "" || isFirstTerm || !/.[-+*/ ]/.test(plain(said));
    text += file.text.slice(at, span.start) + (isBare ? said : `(${said})`);
    at = span.end;
  }
  return oneLine(text + file.text.slice(at, end));
}

type Marker = Extract<Syntax.Formula, { is: "as before" }>;

function markersIn(node: unknown): Marker[] {
  if (!(node instanceof Object)) return [];
  if ("is" in node && node.is === "as before") return [node as Marker];
  return Object.entries(node).flatMap(([key, child]) => (key === "span" ? [] : markersIn(child)));
}

export function quoteBody(body: readonly Syntax.Statement[]): string[] {
  return withEarlierInPlace(body).flatMap((statement) => {
    const line = quoteSpan(statement.span);
    if (statement.is === "do" && statement.call.is === "body before")
      return [line, ...indented(quoteBody(statement.call.earlier ?? []))];
    if (statement.is === "entry")
      return [line, ...indented(statement.members.map(({ span }) => quoteSpan(span)))];
    if (!("body" in statement)) return [line];
    const otherwise = statement.is === "if" ? quoteElse(statement.otherwise) : [];
    return [line, ...indented(quoteBody(statement.body)), ...otherwise];
  });
}

function quoteElse(otherwise: readonly Syntax.Statement[]): string[] {
  const [first, ...rest] = quoteBody(otherwise);
  if (first === undefined) return [];
  const isChain = otherwise.length === 1 && otherwise[0]?.is === "if";
  return isChain
    ? [`else ${first.replace(/^else /i, "")}`, ...rest]
    : ["else", ...indented([first, ...rest])];
}
