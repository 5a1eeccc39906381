/** Naming entries and sheets, and making new ones. */
import type { Expression } from "../../3-check/code.ts";
import type { Entry, Kind } from "../../3-check/program.ts";
import { array, atom, type Code, invoke } from "../code/text.ts";
import { subjectType } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";

export function emitEntry({ naming }: Emitter, entry: Entry): Code {
  if (entry.kind.is === "kind") return atom(naming.of(entry));
  return invoke("ready", "table", naming.kind(entry.kind), naming.of(entry));
}

/** The id of an entry or ready-made sheet, as code. */
export function emitId({ naming }: Emitter, entry: Entry): string {
  return entry.kind.is === "kind" ? `${naming.of(entry)}.id` : naming.of(entry);
}

export function emitAll(emitter: Emitter, kind: Kind): Code {
  const items = array(kind.entries.map((entry) => emitEntry(emitter, entry).text));
  if (kind.is === "sheet") return kind.entries.length > 0 ? invoke("listOf", items) : atom("EMPTY");
  const type = `readonly ${subjectType(emitter.naming, kind)}[]`;
  return emitter.constant(`all${emitter.naming.kind(kind)}`, type, items);
}

/** `new X`, and the starting value of an `own` field. */
export function emitNew(scope: Scope, model: Kind | Expression, site: number): Code {
  const { naming } = scope.emitter;
  if (!("type" in model)) return invoke("newSheet", "table", naming.kind(model), site);
  if (model.is === "entry")
    return invoke("newCopy", "table", naming.kind(model.entry.kind), naming.of(model.entry));
  return invoke("copyOf", "table", emitExpression(scope, model));
}

export function emitState({ naming }: Emitter, state: Kind, site: number): Code {
  return invoke("encounterState", "table", naming.kind(state), site);
}
