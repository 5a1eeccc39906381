/** Picks, in play, the formula or body that an entry has: its own, else its kind's. */

import { definitionFinder } from "../../3-check/applying.ts";
import type { Definition, Entry, Kind } from "../../3-check/program.ts";
import { groupBy } from "../../collections.ts";
import { block, inComment, indent, type Lines } from "../code/text.ts";
import type { Scope } from "../scope.ts";

type Variants<Body> = readonly Definition<Body>[];

export function caseLabel({ id, name }: Entry): string {
  return `case ${id}: // ${inComment(name)}`;
}

/** Each body must end by returning. `otherwise` is for a subject with no definition. */
export function emitDispatch<Body>(
  scope: Scope,
  kind: Kind,
  definitions: Variants<Body>,
  emitDefinition: (definition: Definition<Body>) => Lines,
  otherwise: () => Lines,
): Lines {
  const emitVariants = (variants: Variants<Body>): Lines =>
    emitForHolder(scope, kind, variants, emitDefinition);
  if (definitions.every(({ owner }) => owner === kind))
    return definitions.length > 0 ? emitVariants(definitions) : otherwise();
  const find = definitionFinder(definitions);
  const shared = find(kind);
  const fallback = shared.length > 0 ? emitVariants(shared) : otherwise();
  const bodies = [...groupBy(kind.entries, find)].flatMap(([variants, entries]) =>
    variants !== shared ? [{ entries, lines: emitVariants(variants) }] : [],
  );
  const cases = [...groupBy(bodies, ({ lines }) => lines.join("\n")).values()].flatMap((alike) => {
    const lines = alike[0]?.lines ?? [];
    const scoped = lines.some((line) => /^(let|const) /.test(line))
      ? ["{", ...indent(lines), "}"]
      : lines;
    return [...alike.flatMap(({ entries }) => entries.map(caseLabel)), ...indent(scoped)];
  });
  return [...block(`switch (${scope.self}.id)`, cases), ...fallback];
}

function emitForHolder<Body>(
  scope: Scope,
  kind: Kind,
  variants: Variants<Body>,
  emitDefinition: (definition: Definition<Body>) => Lines,
): Lines {
  const first = variants[0];
  if (first === undefined) return [];
  if (kind.is === "sheet" || first.holder === undefined) return emitDefinition(first);
  scope.hasMe = true;
  const branches = variants.flatMap((variant) =>
    block(`if (self.holder instanceof ${scope.emitter.naming.kind(variant.holder ?? kind)})`, [
      "const me = self.holder;",
      ...emitDefinition(variant),
    ]),
  );
  scope.hasMe = false;
  return [...branches, `return notHeld(self, ${scope.emitter.site(first.span)});`];
}
