import { isStored } from "../applying.ts";
import type { Expression, FieldRead } from "../code.ts";
import { report, type Scope, wordsOf } from "../scope.ts";

function refuse(target: Expression, scope: Scope): undefined {
  if (target.type.is === "unknown") return undefined;
  const field = target.is === "field" ? target.field : undefined;
  const why =
    target.is === "option"
      ? "option"
      : field === undefined
        ? "formula"
        : field.owner.is === "kind"
          ? "entry"
          : "worked";
  const related = field && [{ span: field.span, label: "declared here" }];
  report(
    scope,
    "cannot-change",
    target.span,
    { words: field?.name ?? wordsOf(target), why, kind: field?.owner.name },
    { related },
  );
  return undefined;
}

/** A sheet's stored field or pool: the only kind of field that play changes. */
export function asStored(target: Expression, scope: Scope): FieldRead | undefined {
  const isChangeable = target.is === "field" && isStored(target.field) && !target.unmodified;
  return isChangeable ? target : refuse(target, scope);
}
