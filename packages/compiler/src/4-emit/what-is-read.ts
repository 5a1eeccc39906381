/** What one node of a formula reads, and of whose sheet. */

import { isStored, kindOfOwner } from "../3-check/applying.ts";
import type { Expression } from "../3-check/code.ts";
import type { Effect, Field, Func, Lookup } from "../3-check/program.ts";
import { required } from "../3-check/types.ts";
import { basisOf, readsLineup } from "../3-check/walk.ts";

/** `foreign` where the sheet that is read may be another than the one whose value this is. */
interface Read {
  readonly node: Field | Func | Lookup;
  readonly foreign: boolean;
}

/** What `this` is in a formula. On a `bearer`, even `me` is another sheet. */
export type Self = "kind" | "sheet" | "other sheet" | "bearer" | undefined;

export function selfOf(effect: Effect): Self {
  if (effect.reach) return "bearer";
  const isEntry = kindOfOwner(effect).is === "kind" && effect.through.length === 0;
  return effect.innate || isEntry ? "sheet" : "other sheet";
}

/** What the expression itself reads, leaving aside its operands. */
export function readBy(expression: Expression, self: Self): Read | undefined {
  const node = basisOf(expression);
  if (typeof node === "string" || node.is === "option") return undefined;
  return { node, foreign: expression.is !== "field" || !isOwn(expression.owner, self) };
}

function isOwn(owner: Expression, self: Self): boolean {
  if (self === "bearer") return false;
  if (owner.is === "me") return true;
  if (owner.is === "this") return self !== "other sheet";
  if (owner.is === "builtin" && owner.name === "present")
    return owner.arguments.every((inner) => isOwn(inner, self));
  // An entry in one of a sheet's stored fields always has that sheet for its holder.
  return (
    owner.is === "field" &&
    isStored(owner.field) &&
    required(owner.type).is !== "sheet" &&
    isOwn(owner.owner, self)
  );
}

export function changesUnseen(expression: Expression): boolean {
  if (expression.is !== "builtin")
    return expression.is === "allowed" || expression.is === "encounter";
  const { name, arguments: given } = expression;
  const isOfSheet = given[0]?.type.is === "sheet";
  return name === "problems" || (isOfSheet && (name === "name" || name === "time left"));
}

export function readsCompany(expression: Expression): boolean {
  if (expression.is !== "builtin") return false;
  if (expression.name === "time left") return expression.arguments[0]?.type.is === "sheet";
  return expression.name === "everyone" || expression.name === "side" || readsLineup(expression);
}

/** A stored number that is only compared with a written one, as in `health <= 0`. */
export function thresholdIn(
  expression: Expression,
): { read: Expression; threshold: number } | undefined {
  if (expression.is !== "compare") return undefined;
  const { left, right } = expression;
  const [read, written] = left.is === "number" ? [right, left] : [left, right];
  const isStoredNumber =
    read.is === "field" && isStored(read.field) && read.field.type.is === "number";
  if (!isStoredNumber || written.is !== "number") return undefined;
  return { read, threshold: Math.ceil(written.numerator / written.denominator) };
}
