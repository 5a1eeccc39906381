/** Rolls whose outcomes the rules cannot all tell apart, so that exact odds follow fewer. */
import type { Expression, Instruction, Lambda, Local } from "../../3-check/code.ts";
import { acts, expressionsOf, flatten, operandsOf, visit } from "../../3-check/walk.ts";
import type { Scope } from "../scope.ts";

export type Roll = Expression & { readonly is: "roll" | "roll each" };

/** The one roll of a comparison such as `roll d20 + bonus >= target`, which has two outcomes. */
export function testedRoll(formula: Expression): Roll | undefined {
  return formula.is === "compare" ? soleRoll(formula) : undefined;
}

function soleRoll(formula: Expression): Roll | undefined {
  if (formula.is === "roll") return acts(formula.dice) ? undefined : (formula as Roll);
  if (!["compare", "arithmetic", "round", "widen"].includes(formula.is)) return undefined;
  const [acting, ...others] = operandsOf(formula).filter(acts);
  return acting && others.length === 0 ? soleRoll(acting) : undefined;
}

/** The list that a formula looks at without regard to its order. */
function takenInAnyOrder(formula: Expression): Expression | undefined {
  if (formula.is === "sum" || formula.is === "highest" || formula.is === "lowest") {
    return acts(formula.each.body) ? undefined : unfiltered(formula.list);
  }
  const counts = formula.is === "builtin" && (formula.name === "count" || formula.name === "has");
  return counts && formula.arguments[0] ? unfiltered(formula.arguments[0]) : undefined;
}

function unfiltered(list: Expression): Expression {
  return list.is === "where" && !acts(list.each.body) ? unfiltered(list.list) : list;
}

/** All that `count(roll each … where …)` or `sum(roll each …, …)` asks of a face. */
function soleQuestion(formula: Expression, roll: Expression): Lambda | undefined {
  const counted = formula.is === "builtin" && formula.name === "count" && formula.arguments[0];
  const asker = counted || formula;
  return "each" in asker && asker.list === roll ? asker.each : undefined;
}

/** Finds each `roll each` whose order makes no difference. */
export function planUnordered({ unordered, hoisted }: Scope, body: readonly Instruction[]): void {
  const lines = flatten(body);
  const orderedUses = new Map<Local, number>();
  const count = (list: Expression | undefined, uses: number): void => {
    if (list?.is === "local")
      orderedUses.set(list.local, (orderedUses.get(list.local) ?? 0) + uses);
  };
  for (const formula of lines.flatMap(expressionsOf)) {
    visit(formula, (inner) => {
      const list = takenInAnyOrder(inner);
      count(inner, 1);
      count(list, -1);
      if (list?.is === "roll each") unordered.set(list, soleQuestion(inner, list));
    });
  }
  for (const line of lines) {
    if (line.is !== "let" || line.value.is !== "roll each") continue;
    // An encounter's `let` may be read in a later phase too.
    if (!orderedUses.get(line.local) && !hoisted.has(line.local))
      unordered.set(line.value, undefined);
  }
}
