/** `choose`, of one thing or of several. */
import type { Expression, Instruction, Local } from "../code.ts";
import { builtin, compare, emptyList, localValue, setLocal, textValue } from "../formulas/build.ts";
import { checkAs } from "../formulas/formula.ts";
import { checkList, combineLists, justOne, type List } from "../formulas/lists.ts";
import { assumingItemOf } from "../formulas/narrowing.ts";
import { newLocal, type Scope, withLocal } from "../scope.ts";
import { isCounted, listOf, numberType } from "../types.ts";
import { declareLocal, type Flow, type StatementOf, step } from "./block.ts";
import { checkSheet } from "./joining.ts";

export function checkChoose(statement: StatementOf<"choose">, scope: Scope): Flow {
  const { name, span } = statement;
  const count = statement.count && checkAs(statement.count, numberType, scope, '"choose"');
  const source = checkList(statement.list, scope, '"choose"');
  const by = statement.by && checkSheet(statement.by, scope, '"by"');
  if (count) return chooseSeveral(statement, count, source, by, scope);
  const { list, item } = source;
  const local = declareLocal(name, item, scope);
  return step(
    { is: "choose", span, local, list, by },
    assumingItemOf(withLocal(scope, local), list, local),
  );
}

/** One choice after another, each among what the earlier ones have left. */
function chooseSeveral(
  { name, span }: StatementOf<"choose">,
  count: Expression,
  { list, item }: List,
  by: Expression | undefined,
  scope: Scope,
): Flow {
  const all = declareLocal(name, listOf(item), scope);
  const next = withLocal(scope, all);
  if (item.is === "unknown") return step(undefined, next);
  const [wanted, left, pick] = [
    newLocal({ text: "wanted", span }, numberType),
    newLocal({ text: "on offer", span }, list.type),
    newLocal({ text: name.text, span }, item),
  ];
  const who = by && newLocal({ text: "chooser", span }, by.type);
  const [times, options] = [localValue(wanted, span), localValue(left, span)];
  const picked = isCounted(list.type) ? justOne(localValue(pick, span)) : localValue(pick, span);
  const move = (operator: "+" | "-", local: Local): Instruction =>
    setLocal(local, combineLists(operator, localValue(local, span), picked, span, scope), span);
  const enough: Instruction = {
    is: "require",
    span,
    condition: compare(">=", builtin("count", numberType, span, options), times, span),
    message: textValue(["There are not ", times, ` ${name.text} to choose.`], span),
  };
  const choice: Instruction = {
    is: "choose",
    span,
    local: pick,
    list: options,
    by: who && localValue(who, span),
  };
  const instructions: Instruction[] = [
    { is: "let", span, local: wanted, value: count },
    { is: "let", span, local: left, value: list },
    ...(who && by ? [{ is: "let", span, local: who, value: by } as const] : []),
    ...(isCounted(list.type) ? [] : [enough]),
    { is: "let", span, local: all, value: emptyList(span, all.type) },
    { is: "repeat", span, times, body: [choice, move("-", left), move("+", all)] },
  ];
  return { instructions, next };
}
