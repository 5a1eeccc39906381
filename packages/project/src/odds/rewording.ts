import type { Compilation, Named, QuerySettings } from "@houserule/compiler";
import { edited } from "@houserule/text";
import type { Project } from "../rules/project.ts";

type Queries = Pick<Compilation, "formula" | "statements">;

/** Compiles what was typed for a project's owner, where things may have other names. */
export async function queriesOf(project: Project): Promise<Queries> {
  const [own, typedFor] = [await project.compilation(), await project.owner?.compilation()];
  if (typedFor === undefined) return own;
  const { findRenames } = await import("../diff/renames.ts");
  const renames = findRenames(typedFor, own);
  if (renames.size === 0) return own;
  const { needsBrackets } = await import("@houserule/compiler/parse");
  const reworded = (sort: keyof Queries, text: string, settings?: QuerySettings): string => {
    const edits = typedFor[sort](text, settings).references.flatMap(({ span, target }) => {
      const name = renames.get(target as Named);
      return name ? { ...span, text: needsBrackets(name) ? `[${name}]` : name } : [];
    });
    return edited(text, [...new Map(edits.map((edit) => [edit.start, edit])).values()]);
  };
  return {
    statements: (text, settings) =>
      own.statements(reworded("statements", text, settings), settings),
    formula(text, { after, ...settings } = {}) {
      return own.formula(reworded("formula", text, { ...settings, after }), {
        ...settings,
        after: after && { ...after, text: reworded("statements", after.text, settings) },
      });
    },
  };
}
