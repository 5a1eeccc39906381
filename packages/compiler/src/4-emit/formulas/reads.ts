/** Reading a field, however it is kept. */
import { oncePer } from "@houserule/text";
import { effectsOn, isStored } from "../../3-check/applying.ts";
import type { FieldRead, Selection } from "../../3-check/code.ts";
import type { Field } from "../../3-check/program.ts";
import { isConstant } from "../../3-check/walk.ts";
import { array, atom, bound, type Code, conditional, invoke, quote } from "../code/text.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";
import { emitId } from "./entries.ts";
import { emitExpression } from "./expressions.ts";

const isAllConstant = oncePer(({ definitions }: Field) =>
  definitions.every(({ body, holder }) => holder === undefined && isConstant(body)),
);

/** Whether an entry's field is plain data, which needs no function to read. */
export function isData({ explaining }: Emitter, field: Field): boolean {
  if (explaining || field.owner.is !== "kind" || field.parameters.length > 0) return false;
  return isAllConstant(field);
}

/** Reads a field of `owner` with no explaining, however it is kept. */
export function emitAccess(
  emitter: Emitter,
  owner: Code,
  field: Field,
  given: readonly Code[] = [],
): Code {
  const { naming } = emitter;
  if (isStored(field)) return atom(`${bound(owner)}.${naming.key(field)}`);
  if (isData(emitter, field)) return atom(`${bound(owner)}.data.${naming.key(field)}`);
  return invoke(naming.of(field), "table", owner, ...given);
}

export function emitRead(scope: Scope, read: FieldRead): Code {
  const { emitter } = scope;
  const { field } = read;
  const owner = emitExpression(scope, read.owner);
  const given = read.arguments.map((each) => emitExpression(scope, each));
  if (read.unmodified && effectsOn(field).length > 0) {
    return invoke(emitter.naming.of(field, "base"), "table", owner, ...given);
  }
  if (!emitter.explaining || read.owner.is === "encounter")
    return emitAccess(emitter, owner, field, given);
  const pool = field.topOf;
  const name = quote((pool ?? field).name);
  return invoke("traceOf(table).field", owner, name, array(given), String(pool !== undefined));
}

export function emitSelection(scope: Scope, { selector, cases, span }: Selection): Code {
  const { emitter } = scope;
  const choice = cases.reduceRight(
    (otherwise, { entry, value }) =>
      conditional(
        atom(`chosen.id === ${emitId(emitter, entry)}`),
        emitExpression(scope, value),
        otherwise,
      ),
    invoke("fail", '"no-such-field"', emitter.site(span), "chosen.name"),
  );
  return atom(`((chosen) => ${choice.text})(${emitExpression(scope, selector).text})`);
}
