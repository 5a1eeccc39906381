/** Naming entries and sheets, and making new ones. */
import type { Expression } from "../../3-check/code.ts";
import type { Entry, Kind } from "../../3-check/program.ts";
import { array, atom, type Code, invoke } from "../code/text.ts";
import { subjectType } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";

export function emitEntry({ naming, query }: Emitter, entry: Entry): Code {
  if (entry.kind.is === "kind") return atom(naming.of(entry));
  return invoke(query ? "ready" : "consulted", "table", naming.kind(entry.kind), naming.of(entry));
}

/** The id of an entry or ready-made sheet, as code. */
export function emitId({ naming }: Emitter, entry: Entry): string {
  return entry.kind.is === "kind" ? `${naming.of(entry)}.id` : naming.of(entry);
}

export function emitAll(emitter: Emitter, kind: Kind): Code {
  const items = array(kind.entries.map((entry) => emitEntry(emitter, entry)));
  if (kind.is === "sheet") return kind.entries.length > 0 ? invoke("listOf", items) : atom("EMPTY");
  const type = `readonly ${subjectType(emitter.naming, kind)}[]`;
  return emitter.constant(`all${emitter.naming.kind(kind)}`, type, items);
}

export function emitEveryone(emitter: Emitter, sheet: Kind): Code {
  emitter.gathered.add(sheet);
  return invoke("everyone", "table", emitter.naming.kind(sheet));
}

type Making = Pick<Extract<Expression, { is: "new" }>, "of" | "name" | "rounds" | "span">;

/** `new X`, and the starting value of an `own` field. */
export function emitNew(scope: Scope, making: Making): Code {
  const made = emitMade(scope, making);
  return making.rounds
    ? invoke("lasting", "table", made, emitExpression(scope, making.rounds))
    : made;
}

function emitMade(scope: Scope, { of: model, name, span }: Making): Code {
  const { naming } = scope.emitter;
  const site = scope.emitter.site(span);
  const called = name ? [emitExpression(scope, name)] : [];
  if (!("type" in model)) return invoke("newSheet", "table", naming.kind(model), site, ...called);
  if (model.is !== "entry")
    return invoke("copyOf", "table", emitExpression(scope, model), ...called);
  const { entry } = model;
  return invoke("newCopy", "table", naming.kind(entry.kind), naming.of(entry), ...called);
}

export function emitState({ naming }: Emitter, state: Kind, site: number): Code {
  return invoke("encounterState", "table", naming.kind(state), site);
}
