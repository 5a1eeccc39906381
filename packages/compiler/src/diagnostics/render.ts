/** Messages as a designer sees them. This file loads nothing of the compiler but its places. */

import type { Site } from "@houserule/engine";
import { widthOf } from "@houserule/text";
import { positionOf, type Span, wholeLine } from "../source.ts";
import type { Diagnostic } from "./diagnostic.ts";
import type { Severity } from "./message.ts";

export type { Diagnostic };

/** How a terminal colours each part. */
export interface Style {
  severity(severity: Severity, text: string): string;
  strong(text: string): string;
  faint(text: string): string;
}

const PLAIN: Style = {
  severity: (_severity, text) => text,
  strong: (text) => text,
  faint: (text) => text,
};

/** A line longer than this is shown only around its fault. */
const MAX_WIDTH = 120;
/** A loop may have thousands of lines. */
const MAX_RELATED = 50;

interface Excerpt extends Omit<Site, "pack"> {
  readonly length: number;
}

function excerptOf({ file, start, end }: Span): Excerpt {
  const { line, column } = positionOf(file, start);
  return { file: file.path, line, column, text: wholeLine(file, line), length: end - start };
}

/** Keeps columns as they are, and keeps a file's control characters away from the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\uFEFF]/gu, " ");
}

function renderExcerpt(
  { file, line, column, text, length }: Excerpt,
  severity: Severity,
  style: Style,
  label = "",
): string {
  const from = text.length > MAX_WIDTH ? Math.max(0, column - 1 - MAX_WIDTH / 2) : 0;
  const lead = printable(`${from > 0 ? "…" : ""}${text.slice(from, column - 1)}`);
  const rest = printable(text.slice(column - 1, from + MAX_WIDTH));
  const carets = "^".repeat(Math.max(1, widthOf(rest.slice(0, length))));
  const gutter = " ".repeat(String(line).length);
  return [
    `  ${style.faint(`${file}:${line}:${column}`)}`,
    `  ${style.faint(`${line} |`)} ${lead}${rest}${text.length > from + MAX_WIDTH ? "…" : ""}`,
    `  ${style.faint(`${gutter} |`)} ${" ".repeat(widthOf(lead))}${style.severity(severity, `${carets} ${label}`.trimEnd())}`,
  ].join("\n");
}

function headline(severity: Severity, code: string, message: string, style: Style): string {
  return `${style.severity(severity, `${severity}[${code}]`)}: ${style.strong(printable(message))}`;
}

export function renderDiagnostic(
  { severity, code, message, help, span, related = [] }: Diagnostic,
  style: Style = PLAIN,
): string {
  const unshown = related.length - MAX_RELATED;
  return [
    headline(severity, code, message, style),
    renderExcerpt(excerptOf(span), severity, style),
    ...related
      .slice(0, MAX_RELATED)
      .map((other) => renderExcerpt(excerptOf(other.span), "note", style, other.label)),
    ...(unshown > 0 ? [`  … and ${unshown} more lines`] : []),
    ...(help ? [help.split("\n").map(printable).join("\n")] : []),
  ].join("\n\n");
}

/** An engine's `Fault` or `Refusal`, in the same look. */
export function renderFault(
  {
    code = "refused",
    message,
    place,
  }: { code?: string; message: string; place?: Site | undefined },
  style: Style = PLAIN,
): string {
  const title = headline("error", code, message, style);
  return place
    ? `${title}\n\n${renderExcerpt({ ...place, length: place.text.length }, "error", style)}`
    : title;
}

export interface DiagnosticJson {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** As `check --json` gives it. The message includes the help, so that no reader misses the fix. */
export function describeDiagnostic({
  severity,
  code,
  message,
  help,
  span,
  related = [],
}: Diagnostic): DiagnosticJson {
  const place = ({ file, start }: Span) => ({ file: file.path, ...positionOf(file, start) });
  const others = related.map(({ label, span: other }) => ({ label, ...place(other) }));
  return {
    severity,
    code,
    message: help ? `${message} ${help}` : message,
    ...place(span),
    ...(others.length > 0 && { related: others }),
  };
}
