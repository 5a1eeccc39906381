import type { Declaration, EncounterDeclaration } from "../1-parse/syntax.ts";
import { groupBy } from "../collections.ts";
import { Body } from "./body.ts";
import type { Context } from "./context.ts";
import { Fields } from "./fields.ts";
import { descriptionOf } from "./history.ts";
import { fieldsDeclaredIn } from "./kind-bodies.ts";
import type { Kind, Kinds } from "./kinds.ts";
import type { LayeredEncounter } from "./layered.ts";
import { Register, type Request } from "./register.ts";
import type { Named, Thing } from "./thing.ts";

/** Encounters have no names, so all share one, and their sheets tell them apart. */
type Encounter = EncounterDeclaration & Named & { readonly of: Kind | undefined };

function titleOf(sheet: Kind | undefined): string {
  return sheet ? `encounter of ${sheet.name.text}` : "encounter";
}

export function layerEncounters(context: Context, kinds: Kinds): LayeredEncounter[] {
  const register = new Register<Encounter>(context, ({ of }) => titleOf(of));

  function requestsIn(line: Declaration): Request<Encounter>[] {
    const syntax = line.is === "change" ? line.changed : line;
    if (syntax.is !== "encounter") return [];
    const of = syntax.sheet && kinds.find(syntax.sheet);
    if (syntax.sheet && !(of && kinds.register.isStanding(of.thing, syntax.sheet))) return [];
    const name = { text: "encounter", key: "encounter", span: syntax.span };
    const encounter = { ...syntax, name, of };
    if (line.is !== "change") return [{ verb: "declare", declaration: encounter }];
    const fits = (declared: Encounter) => of === undefined || declared.of === of;
    const target = { name, fits, describe: () => titleOf(of) };
    return [{ verb: "change", target, span: line.span, change: encounter }];
  }

  register.applyAll(requestsIn);
  const bySheet = groupBy(register.standing(), ({ original }) => original.value.of);
  return [...bySheet.values()].flatMap((rivals) =>
    register.distinct(rivals).map((thing) => writeEncounter(context, thing)),
  );
}

function writeEncounter(context: Context, thing: Thing<Encounter>): LayeredEncounter {
  const { name, of, sheet, ...declaration } = thing.original.value;
  const writes = thing.writes.map((write) => ({ ...write, value: write.value.members }));
  const fields = new Fields(context, name);
  for (const layer of context.layers) {
    for (const field of fieldsDeclaredIn(writes, layer)) fields.register.declare(field, layer);
  }
  fields.identify();
  return {
    ...declaration,
    ...descriptionOf(thing.writes),
    ...(of && sheet && { sheet: of.thing.nameAt(sheet.span) }),
    members: new Body(context, { describe: () => titleOf(of), fields }).fold(writes),
  };
}
