/** The forms of line that belong in each place. */
import { keywords, type SortOfLine } from "@houserule/compiler";
import { type Completion, keyword } from "./items.ts";
import type { Setting } from "./setting.ts";
import type { Typing } from "./typing.ts";

/** Members that belong only in some places. Any other belongs wherever a modifier does. */
const places = new Map<string, readonly Setting[]>([
  ["action", ["kind", "sheet", "entry"]],
  ["applies when", ["kind", "entry"]],
  ["every", ["kind", "entry"]],
  ["when it ends", ["kind", "sheet", "entry"]],
  ["also called:", ["kind", "entry", "nothing"]],
  ["effects from", ["sheet"]],
  ["show", ["sheet"]],
  ["hide", ["sheet"]],
  ["hide the rest", ["sheet"]],
  ["each round", ["kind", "sheet", "entry", "guarded", "encounter"]],
  ["out when", ["encounter"]],
  ["at start", ["encounter"]],
  ["at end", ["encounter"]],
  ["column", ["grid"]],
]);
const ofModifiers: readonly Setting[] = ["kind", "sheet", "entry", "guarded"];

const labelOf = (form: string): string => form.replace(/(?: *[<("]|\n).*/s, "");
const formsOf = (...groups: (readonly SortOfLine[])[]): string[] =>
  groups.flat().flatMap(({ forms }) => forms);

function formsIn({ setting, heads }: Typing): string[] {
  const { declarations, members, statements, exampleStatements } = keywords();
  if (setting === "top") return formsOf(declarations);
  if (setting === "statements") return formsOf(statements);
  if (setting === "example") return formsOf(exampleStatements, statements);
  if (setting === "example sheet") return ["like: <Sheet>"];
  const head = heads[0] ?? "";
  const belongs = (label: string): boolean => {
    if (label === "new" || label === "remove")
      return heads.length === 1 && /^change /i.test(head) && setting !== "grid";
    if (label === "column" && !head.includes('"')) return false;
    return (places.get(label) ?? ofModifiers).includes(setting);
  };
  const likeness = setting === "entry" ? ["like: <Entry>"] : [];
  return [...likeness, ...formsOf(members).filter((form) => belongs(labelOf(form)))];
}

/** Those that start with what has been typed, where nothing follows it. */
export function formsFor(typing: Typing): Completion[] {
  if (typing.continues || typing.after.trim() !== "") return [];
  return formsIn(typing)
    .filter((form) => labelOf(form).startsWith(typing.before.toLowerCase()))
    .map((form) => {
      let blank = 0;
      return {
        ...keyword(labelOf(form)),
        sort: "form",
        detail: form.replace(/[<>]|\n.*/gs, ""),
        snippet: form.replace(/<([^>]*)>/g, (_, text) => `\${${++blank}${text && `:${text}`}}`),
      };
    });
}

/** What may still have to follow a half-typed line: ` to me` after `give`. */
export function endingsOf(line: string): string[] {
  const { members, statements, exampleStatements } = keywords();
  return formsOf(members, statements, exampleStatements)
    .filter((form) => line.toLowerCase().startsWith(labelOf(form)))
    .map((form) =>
      form
        .replace(/\n.*/s, "")
        .replace(/^[^>]*>[)"]?/, "")
        .replace(/<.*?>/g, "me"),
    );
}

/** `chance of` and `average of` are offered with `expect`, after which alone they count. */
export const formulaWords = (): string[] =>
  keywords().values.filter((words) => !/^(?:chance|average) of$/.test(words));

export const joiningWords = (): string[] => [
  ...keywords().operators.flatMap((words) =>
    words === "sorted by" ? [`${words} highest`, `${words} lowest`] : words,
  ),
  ...["then", "else"],
];

export const poolWords = ["pool up to", "pool from"];
