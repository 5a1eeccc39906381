/** A sheet's layout, with a function for each formula that it shows. */
import type { Kind, Shown } from "../../3-check/program.ts";
import { array, column, quote, record } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import { defineFormula } from "../formulas/expressions.ts";
import { Scope } from "../scope.ts";

export function defineLayout(emitter: Emitter, sheet: Kind): string | undefined {
  const { layout } = sheet;
  if (layout === undefined) return undefined;
  let formulas = 0;
  const describe = ({ label, span, field, formula }: Shown): string => {
    if (formula === undefined)
      return record({ label: quote(label), field: quote(field?.name ?? "") });
    const name = `${emitter.naming.kind(sheet)}__shown${++formulas}`;
    const read = defineFormula(new Scope(emitter, sheet), sheet, name, formula);
    const type = valueTypeOf(formula.type);
    const made = record({ name: quote(label), site: emitter.site(span), type, worked: true, read });
    return record({ label: quote(label), field: made });
  };
  return record({
    groups: column(
      layout.groups.map(({ place, title, items }) =>
        record({ place: quote(place), title: quote(title), items: array(items.map(describe)) }),
      ),
    ),
    hidden: array(layout.hidden.map(({ name }) => quote(name))),
  });
}
