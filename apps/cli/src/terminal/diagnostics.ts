import type { Diagnostic } from "@houserule/compiler";
import { renderDiagnostic, type Style } from "@houserule/compiler/render";
import type { Colours } from "./output.ts";

export function styleOf({ red, yellow, cyan, bold, dim }: Colours): Style {
  const tints = { error: red, warning: yellow, note: cyan };
  return { severity: (severity, text) => bold(tints[severity](text)), strong: bold, faint: dim };
}

/** Each as a block, with an empty line between them. */
export function diagnosticLines(diagnostics: readonly Diagnostic[], colours: Colours): string[] {
  const style = styleOf(colours);
  return diagnostics.flatMap((each, at) => [...(at ? [""] : []), renderDiagnostic(each, style)]);
}
