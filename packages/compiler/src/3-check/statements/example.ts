import type { EntryDeclaration, ExampleDeclaration, Statement } from "../../1-parse/syntax.ts";
import type { Expression, Instruction, Local } from "../code.ts";
import { resolveEntry } from "../formulas/entries.ts";
import type { Entry, Example, ExampleSheet, Field } from "../program.ts";
import { bindLocals, newLocal, refer, report, type Scope } from "../scope.ts";
import type { KindSymbol } from "../symbols/kinds.ts";
import { resolveKind } from "../symbols/type-names.ts";
import { unknownType } from "../types.ts";
import { reportUnknown, reportUnknownMember } from "../unknown-names.ts";
import { asName, unwrapped } from "../values/pieces.ts";
import { readDefault, readValue, takesDefault } from "../values/value.ts";
import { checkBody, type StatementOf } from "./block.ts";

const setup: readonly Statement["is"][] = ["entry", "dice", "all dice", "choices", "with option"];

export function checkExample({ body: lines }: ExampleDeclaration, outer: Scope): Example {
  const those = <Is extends Statement["is"]>(is: Is) =>
    lines.filter((line): line is StatementOf<Is> => line.is === is);
  const declared = declareSheets(those("entry"), outer);
  const scope = { ...outer, locals: bindLocals(declared.map(({ local }) => local)) };
  const sheets = declared.flatMap(({ syntax, local, kind }) =>
    kind ? [checkSheet(syntax, local, kind, scope)] : [],
  );
  const { instructions } = checkBody(
    lines.filter(({ is }) => !setup.includes(is)),
    scope,
    { is: "example" },
  );

  const [faces, answers, overAll] = [those("dice"), those("choices"), those("all dice").length > 0];
  if (overAll && faces[0]) report(scope, "dice-and-all-dice", faces[0].span, {});
  const odds = overAll ? undefined : findOdds(instructions);
  if (odds) report(scope, "odds-need-all-dice", odds.span, {});
  const choices = answers
    .flatMap((line) => line.answers)
    .map(({ name, kind }) => {
      if (kind && !scope.game.typeNames.get(kind)) return { name: `${kind.text}: ${name.text}` };
      const resolved = kind && resolveKind(kind, scope);
      return resolved ? { name: name.text, kind: resolved.name } : { name: name.text };
    });
  return {
    options: checkOptions(those("with option"), outer),
    sheets,
    dice: overAll ? "all" : faces.flatMap((line) => line.faces),
    choices: answers.length > 0 ? choices : undefined,
    body: instructions,
  };
}

function findOdds(instructions: readonly Instruction[]): Instruction | undefined {
  for (const instruction of instructions) {
    if (instruction.is === "expect chance" || instruction.is === "expect average")
      return instruction;
    const inner = "body" in instruction ? findOdds(instruction.body) : undefined;
    const found = inner ?? (instruction.is === "if" ? findOdds(instruction.otherwise) : undefined);
    if (found) return found;
  }
  return undefined;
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

function declareSheets(lines: readonly EntryDeclaration[], scope: Scope) {
  const keys = new Set<string>();
  return lines.map((syntax) => {
    const { name } = syntax;
    if (keys.has(name.key))
      report(scope, "name-in-use", name.span, {
        name: name.text,
        by: "another sheet of this example",
      });
    keys.add(name.key);
    const kind = resolveKind(syntax.kind, scope, "sheet");
    const local = newLocal(name, kind?.entryType ?? unknownType);
    refer(scope, name, local);
    return { syntax, kind, local };
  });
}

/** A sheet that holds data only, as one in an example or a saved character does. */
export function checkSheet(
  syntax: EntryDeclaration,
  local: Local,
  kind: KindSymbol,
  outer: Scope,
): ExampleSheet {
  const scope: Scope = { ...outer, mode: "start" };
  const faults = scope.findings.diagnostics.length;
  const values = new Map<Field, Expression>();
  let like: Entry | undefined;
  for (const member of syntax.members) {
    if (member.is === "prose" || member.is === "broken") continue;
    if (member.is !== "value") {
      report(scope, "data-only", member.span, { name: local.name });
    } else if (member.name.key === "like" && !kind.field(member.name)) {
      const model = resolveEntry(
        asName(unwrapped(member.value)),
        kind,
        { ...scope, locals: undefined },
        true,
      );
      like = model.is === "entry" ? model.entry : undefined;
    } else {
      const field = kind.field(member.name);
      if (field === undefined) reportUnknownMember(scope, member.name, kind, "field");
      else if (field.storage === "worked")
        report(scope, "data-only", member.name.span, { name: local.name, field: field.name });
      else if (values.has(field))
        report(scope, "stated-twice", member.name.span, { name: field.name, owner: local.name });
      else {
        refer(scope, member.name, field);
        if (!takesDefault(member.value, field.type, scope))
          values.set(field, readValue(member.value, field.type, scope));
      }
    }
  }
  if (like === undefined && scope.findings.diagnostics.length === faults) {
    for (const field of kind.fields.filter((each) => each.mustBeGiven && !values.has(each))) {
      report(scope, "missing-value", local.span, {
        name: local.name,
        field: field.name,
        kind: kind.name,
        others: 0,
      });
    }
  }
  return {
    local,
    kind,
    span: syntax.span,
    like,
    values: [...values].map(([field, value]) => ({ field, value })),
  };
}
