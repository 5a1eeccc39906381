import { type Compilation, type Diagnostic, type Severity, textOf } from "@houserule/compiler";
import { oneLine } from "@houserule/text";
import { type Edit, type Place, placeOf } from "./places.ts";

export interface QuickFix {
  readonly title: string;
  readonly edit: Edit;
}

export interface Problem extends Place {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly help: string | undefined;
  readonly related: readonly (Place & { readonly label: string })[];
  /** The likeliest first. */
  readonly fixes: readonly QuickFix[];
}

/** Those of one file, or of every file. */
export function problemsOf({ diagnostics }: Compilation, path?: string): Problem[] {
  return diagnostics
    .filter(({ span }) => path === undefined || span.file.path === path)
    .map(problemOf);
}

export function problemOf({
  severity,
  code,
  message,
  help,
  span,
  related = [],
  fixes,
}: Diagnostic): Problem {
  return {
    ...placeOf(span),
    severity,
    code,
    message,
    help,
    related: related.map(({ span, label }) => ({ ...placeOf(span), label })),
    // A spreadsheet's offsets are not those of its file.
    fixes: fixes
      .filter(({ span }) => !span.file.cells)
      .map(({ span, replacement }) => ({
        title: titleOf(textOf(span).trim(), oneLine(replacement)),
        edit: { ...placeOf(span), text: replacement },
      })),
  };
}

function titleOf(old: string, replacement: string): string {
  if (replacement === "") return old === "" ? "Mend the spacing" : `Remove "${old}"`;
  return old === "" ? `Insert "${replacement}"` : `Change to "${replacement}"`;
}
