/** Quoted text, with its holes. */
import type { Expression, TextExpression } from "../../3-check/code.ts";
import type { Type } from "../../3-check/program.ts";
import { required } from "../../3-check/types.ts";
import { atom, bound, type Code, inTemplate, invoke, quote } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";

export function emitText(scope: Scope, { parts, span }: TextExpression): Code {
  if (parts.every((part) => typeof part === "string")) return atom(quote(parts.join("")));
  const pieces = parts.map((part) =>
    typeof part === "string" ? inTemplate(part) : `\${${emitShown(scope, part)}}`,
  );
  const text = atom(`\`${pieces.join("")}\``);
  const canGrow = parts.some(
    (part) => typeof part !== "string" && ["text", "list"].includes(required(part.type).is),
  );
  return canGrow ? invoke("safeText", "table", text, scope.emitter.site(span)) : text;
}

function emitShown(scope: Scope, expression: Expression): string {
  const { type } = expression;
  const value = emitExpression(scope, expression);
  const code =
    type.is === "list"
      ? invoke("over", "table", value, scope.emitter.site(expression.span))
      : value;
  if (needsTypeToShow(type)) return invoke("showAs", "table", code, valueTypeOf(type)).text;
  if (type.is === "entry" || type.is === "sheet") return `${bound(code)}.name`;
  return type.is === "number" || type.is === "text" || type.is === "one of"
    ? code.text
    : invoke("show", code).text;
}

function needsTypeToShow(type: Type): boolean {
  if ("of" in type) return needsTypeToShow(type.of);
  return type.is === "ranks" || ("unit" in type && type.unit !== undefined);
}
