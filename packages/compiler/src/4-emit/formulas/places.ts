import type { Expression, FieldRead, Local, Place } from "../../3-check/code.ts";
import { atom, type Code, invoke, type Lines, perform } from "../code/text.ts";
import type { Scope } from "../scope.ts";
import { emitState } from "./entries.ts";
import { emitExpression } from "./expressions.ts";
import { emitAccess } from "./reads.ts";

/** Code that reads a place and code that writes it, after any lines that they need first. */
interface Access {
  readonly before: Lines;
  readonly read: Code;
  write(value: Code): string;
}

/** Names a value that the code uses twice, unless it is as good as a name already. */
function once(scope: Scope, expression: Expression, hint: string): { before: Lines; code: Code } {
  const code = emitExpression(scope, expression);
  if (/^[\w$.]+$/.test(code.text)) return { before: [], code };
  const name = scope.fresh(hint);
  return { before: [`const ${name} = ${code.text};`], code: atom(name) };
}

export function fieldAccess(scope: Scope, { owner, field }: FieldRead): Access & { sheet: Code } {
  const { before, code } = once(scope, owner, "sheet");
  return {
    before,
    sheet: code,
    read: emitAccess(scope.emitter, code, field),
    write: (value) => perform(scope.emitter.naming.of(field, "set"), "table", code, value),
  };
}

/** Writes an encounter's `let` that outlives a turn; undefined for any other local. */
export function setHoisted(scope: Scope, local: Local, value: Code): Lines | undefined {
  const { emitter } = scope;
  const field = scope.hoisted.get(local);
  if (field === undefined) return undefined;
  const state = emitState(emitter, field.owner, emitter.site(local.span));
  return [perform(emitter.naming.of(field, "set"), "table", state, value)];
}

export function accessTo(scope: Scope, place: Exclude<Place, { is: "select" }>): Access {
  if (place.is === "field") return fieldAccess(scope, place);
  if (place.is === "local") {
    const { local } = place;
    return {
      before: [],
      read: emitExpression(scope, place),
      write: (value) =>
        setHoisted(scope, local, value)?.[0] ?? `${scope.name(local)} = ${value.text};`,
    };
  }
  const ranks = fieldAccess(scope, place.ranks);
  const entry = once(scope, place.entry, "trained");
  return {
    before: [...ranks.before, ...entry.before],
    read: invoke("rankIn", ranks.read, entry.code),
    write: (rank) => ranks.write(invoke("withRank", ranks.read, entry.code, rank)),
  };
}
