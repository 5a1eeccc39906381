/** The statements that change something: `set`, `increase`, `decrease`, `give` and `take`. */
import type { Expression, FieldRead, Instruction } from "../../3-check/code.ts";
import type { Type } from "../../3-check/program.ts";
import { isCounted, required } from "../../3-check/types.ts";
import {
  Binding,
  block,
  bound,
  type Code,
  infix,
  invoke,
  type Lines,
  record,
} from "../code/text.ts";
import { holdsEntries } from "../code/types.ts";
import { emitId } from "../formulas/entries.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { accessTo, fieldAccess } from "../formulas/places.ts";
import type { Scope } from "../scope.ts";
import { emitFormula } from "./instructions.ts";

type Change = Instruction & { is: "set" | "increase" | "decrease" };

export function emitChange(scope: Scope, line: Change): Lines {
  const { place, span } = line;
  const site = scope.emitter.site(span);
  if (place.is === "select") {
    const chosen = scope.fresh("selected");
    const cases = place.cases.flatMap(({ entry, value }) =>
      block(`case ${emitId(scope.emitter, entry)}:`, [
        ...emitChange(scope, { ...line, place: value as FieldRead }),
        "break;",
      ]),
    );
    return [
      `const ${chosen} = ${emitExpression(scope, place.selector).text};`,
      ...block(`switch (${chosen}.id)`, [
        ...cases,
        `default: fail("no-such-field", ${site}, ${chosen}.name);`,
      ]),
    ];
  }
  const { before, read, write } = accessTo(scope, place);
  const value = emitFormula(scope, line.value, place.type);
  if (line.is === "set") return [...before, write(value)];
  const declared =
    place.is === "field" ? place.field.type : place.is === "local" ? place.local.type : place.type;
  const current = declared.is === "optional" ? invoke("present", read, site) : read;
  return [
    ...before,
    write(shifted(current, line.is === "increase", value, required(place.type), site)),
  ];
}

function shifted(current: Code, up: boolean, by: Code, type: Type, site: number): Code {
  if (type.is === "fraction")
    return invoke("safeFraction", `${bound(current)}.${up ? "add" : "sub"}(${by.text})`, site);
  return invoke("safe", infix(current, up ? "+" : "-", by, Binding.sum), site);
}

export function emitGive(
  scope: Scope,
  { item, rank, to, giver, duration, span }: Extract<Instruction, { is: "give" }>,
): Lines {
  const formula = (given: Expression | undefined): string | undefined =>
    given && emitFormula(scope, given).text;
  const { before, read, write } = fieldAccess(scope, to);
  const { type } = to.field;
  const added = emitExpression(scope, item);
  if (!holdsEntries(type)) return [...before, write(invoke("joined", read, added))];
  const gift = record({ rank: formula(rank), giver: formula(giver), rounds: formula(duration) });
  const after = isCounted(type)
    ? invoke("added", "table", read, added, gift, scope.emitter.site(span))
    : invoke("given", "table", read, added, gift);
  return [...before, write(after)];
}

export function emitTake(
  scope: Scope,
  { item, from, amount, span }: Extract<Instruction, { is: "take" }>,
): Lines {
  const { before, sheet, read, write } = fieldAccess(scope, from);
  const { type, owned } = from.field;
  const site = scope.emitter.site(span);
  const dropped = emitExpression(scope, item);
  const less = (): Code => {
    if (amount) return invoke("spent", sheet, read, dropped, emitFormula(scope, amount), site);
    if (isCounted(type)) return invoke("lessened", read, `[${dropped.text}]`, "false");
    if (holdsEntries(type)) return invoke("taken", read, dropped);
    if (owned && item.type.is === "sheet") return invoke("disowned", "table", read, dropped);
    return invoke("without", "table", read, `[${dropped.text}]`, site);
  };
  return [...before, write(less())];
}
