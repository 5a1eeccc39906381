import { citeCell, type Span } from "../source.ts";
import { type Code, catalogue, type Details } from "./catalogue.ts";
import type { Fix, Related, Severity, Wording } from "./message.ts";

export interface Extras {
  readonly related?: readonly Related[] | undefined;
  readonly fix?: Fix | undefined;
}

export interface Diagnostic extends Wording, Extras {
  readonly code: Code;
  readonly severity: Severity;
  readonly span: Span;
}

export function diagnostic<C extends Code>(
  code: C,
  span: Span,
  details: Details<C>,
  extras?: Extras,
): Diagnostic {
  const word = catalogue[code] as (details: Details<C>) => Wording;
  const wording = word(details);
  const cell = citeCell(span);
  const message = cell ? `In ${cell}: ${wording.message}` : wording.message;
  return { severity: "error", code, span, ...wording, message, ...extras };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

export function inReadingOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.sort(({ span: a }, { span: b }) =>
    a.file.path === b.file.path ? a.start - b.start : a.file.path < b.file.path ? -1 : 1,
  );
}
