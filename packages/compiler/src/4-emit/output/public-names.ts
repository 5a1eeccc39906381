/** The game's names as types, so that a program that mistypes one does not compile. */
import { isStored } from "../../3-check/applying.ts";
import type { Local } from "../../3-check/code.ts";
import type { Kind, Type } from "../../3-check/program.ts";
import type { Part } from "../code/parts.ts";
import { quote } from "../code/text.ts";
import { arrayOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import { Scope } from "../scope.ts";

function objectType(members: readonly (readonly [string, string])[]): string {
  const lines = members.map(
    ([name, type]) => `  ${quote(name)}: ${type.replaceAll("\n", "\n  ")};\n`,
  );
  return lines.length > 0 ? `{\n${lines.join("")}}` : "Record<never, never>";
}

function union(names: readonly string[]): string {
  const quoted = [...new Set(names)].map(quote);
  return quoted.join(quoted.length > 6 ? "\n  | " : " | ") || "never";
}

export function publicNames(emitter: Emitter): Part[] {
  const { program, naming } = emitter;
  const sheets = program.kinds.filter(({ is }) => is === "sheet");
  const entryNames = new Map(program.kinds.map((kind) => [kind, naming.companion(kind, "Name")]));
  const sheetNames = new Map(sheets.map((kind) => [kind, naming.companion(kind, "Names")]));

  /** What a program passes in is a little freer than what it gets back. */
  const typeOf = (type: Type, way: "in" | "out"): string => {
    switch (type.is) {
      case "number":
        return "number";
      case "fraction":
        return way === "in" ? "number | string" : "number";
      case "dice":
        return way === "in" ? "string | number" : "string";
      case "text":
        return "string";
      case "truth":
        return "boolean";
      case "one of":
        return type.options.map(quote).join(" | ");
      case "entry":
        return entryNames.get(type.kind) ?? "string";
      case "sheet":
        return `Handle<${sheetNames.get(type.kind)}>`;
      case "ranks":
        return `Partial<Record<${entryNames.get(type.kind)}, number>>`;
      case "list":
        return arrayOf(typeOf(type.of, way));
      case "optional":
        return `${typeOf(type.of, way)} | null`;
      case "nothing":
      case "unknown":
        return "null";
    }
  };
  const signature = (parameters: readonly Local[], result: Type | undefined): string => {
    const scope = new Scope(emitter);
    const given = parameters.map((local) => `${scope.name(local)}: ${typeOf(local.type, "in")}`);
    return `(${given.join(", ")}) => ${result ? typeOf(result, "out") : "void"}`;
  };
  const namesOfSheet = ({ fields, actions }: Kind): string =>
    objectType([
      [
        "stored",
        objectType(fields.filter(isStored).map(({ name, type }) => [name, typeOf(type, "in")])),
      ],
      [
        "fields",
        objectType(fields.map(({ name, parameters, type }) => [name, signature(parameters, type)])),
      ],
      [
        "actions",
        objectType(
          actions.map(({ name, parameters, result }) => [name, signature(parameters, result)]),
        ),
      ],
    ]);

  const game = objectType([
    ["options", objectType(program.options.map(({ name, type }) => [name, typeOf(type, "in")]))],
    ["sheets", objectType([...sheetNames].map(([{ name }, type]) => [name, type]))],
    ["ready", objectType(sheets.map((kind) => [kind.name, entryNames.get(kind) ?? "never"]))],
  ]);
  return [
    ...[...entryNames].map(
      ([{ entries }, name]): Part => ({
        is: "type",
        name,
        type: union(entries.map((entry) => entry.name)),
      }),
    ),
    ...[...sheetNames].map(
      ([kind, name]): Part => ({ is: "type", name, type: namesOfSheet(kind) }),
    ),
    { is: "type", name: "Names", type: game },
  ];
}
