import { nameKey, type Syntax } from "@houserule/compiler";
import { isSortOf, type Reference, type Symbols } from "@houserule/compiler/editing";
import type { Subject } from "./subject.ts";

/** The names in an example's `choices` lines. Play matches them by name, so the checker does not. */
export function answersIn(
  { body }: Syntax.ExampleDeclaration,
  references: readonly Reference[],
  { typeNames, entryNames, words }: Symbols,
): { name: Syntax.Name; meanings: Subject[] }[] {
  const answers = body.flatMap((line) => (line.is === "choices" ? line.answers : []));
  return answers.map(({ name, kind: stated }) => {
    const isOwnSheet = body.some((line) => line.is === "entry" && line.name.key === name.key);
    const own = references.find(
      ({ target }) => target.is === "local" && nameKey(target.name) === name.key,
    );
    if (isOwnSheet && own) return { name, meanings: [own.target] };
    const kind = stated && typeNames.get(stated);
    if (kind && kind.is !== "unit")
      return { name, meanings: [...entryNames.all(name, (entry) => isSortOf(entry.kind, kind))] };
    const word = words.get(name) && ({ is: "word", name: name.text } as const);
    return { name, meanings: [...entryNames.all(name), ...(word ? [word] : [])] };
  });
}
