import type { ExampleDeclaration, Statement } from "../../1-parse/syntax.ts";
import { checkText } from "../formulas/formula.ts";
import type { Example } from "../program.ts";
import { refer, report, type Scope } from "../scope.ts";
import { resolveKind } from "../type-names.ts";
import { isSortOf } from "../types.ts";
import { reportUnknown } from "../unknown-names.ts";
import { readDefault } from "../values/value.ts";
import { flatten } from "../walk.ts";
import { checkBody, type StatementOf } from "./block.ts";
import { checkSheets } from "./example-sheets.ts";

const setup: readonly Statement["is"][] = ["entry", "dice", "all dice", "choices", "with option"];

export function checkExample({ body: lines, prose }: ExampleDeclaration, outer: Scope): Example {
  for (const text of prose) checkText(text, { ...outer, mode: "field" });
  const those = <Is extends Statement["is"]>(is: Is) =>
    lines.filter((line): line is StatementOf<Is> => line.is === is);
  const { sheets, scope } = checkSheets(those("entry"), outer);
  const steps = lines.filter(({ is }) => !setup.includes(is));
  const { instructions } = checkBody(steps, scope, { is: "example" });

  const [faces, answers, overAll] = [those("dice"), those("choices"), those("all dice").length > 0];
  if (overAll && faces[0]) report(scope, "dice-and-all-dice", faces[0].span, {});
  const odds = overAll
    ? undefined
    : flatten(instructions).find(({ is }) => is === "expect chance" || is === "expect average");
  if (odds) report(scope, "odds-need-all-dice", odds.span, {});
  const choices = answers
    .flatMap((line) => line.answers)
    .map(({ name, kind }) => {
      if (kind && !scope.game.typeNames.get(kind)) return { name: `${kind.text}: ${name.text}` };
      const resolved = kind && resolveKind(kind, scope);
      const { kinds, entryNames } = scope.game;
      const ids = kinds
        .filter((broadest) => (resolved ? broadest === resolved : !broadest.parent))
        .flatMap((broadest) => entryNames.all(name, (entry) => isSortOf(entry.kind, broadest)))
        .map(({ id }) => id);
      return { name: name.text, ids, ...(resolved && { kind: resolved.name }) };
    });
  return {
    options: checkOptions(those("with option"), outer),
    sheets,
    dice: overAll ? "all" : faces.flatMap((line) => line.faces),
    choices: answers.length > 0 ? choices : undefined,
    body: instructions,
  };
}

function checkOptions(
  lines: readonly StatementOf<"with option">[],
  scope: Scope,
): Example["options"] {
  const { optionNames } = scope.game;
  const seen = new Set<unknown>();
  return lines.flatMap(({ name, value }) => {
    const option = optionNames.get(name);
    if (option === undefined) {
      reportUnknown(scope, name, { what: "option" }, () => optionNames.names());
      return [];
    }
    if (seen.has(option))
      report(scope, "stated-twice", name.span, { name: option.name, owner: "this example" });
    seen.add(option);
    refer(scope, name, option);
    return [{ option, value: readDefault(value, option.type, { ...scope, mode: "constant" }) }];
  });
}
