import { type Compilation, type Diagnostic, type Severity, textOf } from "@houserule/compiler";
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
  readonly fix: QuickFix | undefined;
}

/** Those of one file, or of every file. */
export function problemsOf({ diagnostics }: Compilation, path?: string): Problem[] {
  return diagnostics
    .filter(({ span }) => path === undefined || span.file.path === path)
    .map(problem);
}

function problem({ severity, code, message, help, span, related = [], fix }: Diagnostic): Problem {
  return {
    ...placeOf(span),
    severity,
    code,
    message,
    help,
    related: related.map(({ span, label }) => ({ ...placeOf(span), label })),
    // A spreadsheet's offsets are not those of its file.
    fix:
      fix === undefined || fix.span.file.cells
        ? undefined
        : {
            title: titleOf(textOf(fix.span).trim(), fix.replacement.trim()),
            edit: { ...placeOf(fix.span), text: fix.replacement },
          },
  };
}

function titleOf(old: string, replacement: string): string {
  if (replacement === "") return old === "" ? "Mend the spacing" : `Remove "${old}"`;
  return old === "" ? `Insert "${replacement}"` : `Change to "${replacement}"`;
}
