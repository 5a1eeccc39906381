import type { Listener } from "../editing/listener.ts";
import type { Pack } from "../source.ts";
import { Context } from "./context.ts";
import { layerFunctions, layerOptions, layerUnits } from "./definitions.ts";
import { reportDuplicates } from "./duplicates.ts";
import { layerEncounters } from "./encounters.ts";
import { nameEntries, standingEntries } from "./entries.ts";
import { writeEntries } from "./entry-bodies.ts";
import { gatherExamples } from "./examples.ts";
import { declareFields, writeKind } from "./kind-bodies.ts";
import { Kinds } from "./kinds.ts";
import { layerLabels } from "./labels.ts";
import type { LayeredGame } from "./layered.ts";
import { layerLookups } from "./lookups.ts";
import { layerSections } from "./sections.ts";
import { refused, type Stack, stackOf } from "./stack.ts";
import { Sweeps } from "./sweeps.ts";

/**
 * Parses a pack and all that it uses, and applies every layer.
 *
 * Names come first: each `change`, `remove` and `rename` is filed under the thing that its own
 * layer knows by that name. Only then is each thing's history folded into its final text.
 */
export function layer(pack: Pack, listener?: Listener): LayeredGame {
  return layerStack(stackOf(pack), listener);
}

export function layerStack(stack: Stack, listener?: Listener): LayeredGame {
  try {
    return applied(new Context(stack, listener));
  } catch (thrown) {
    return applied(new Context(refused(stack.top.pack, thrown)));
  }
}

function applied(context: Context): LayeredGame {
  const { reading, sectionEdits } = layerSections(context);

  const kinds = new Kinds(context);
  const entries = nameEntries(context, kinds);
  const standing = standingEntries(kinds, entries);
  for (const kind of kinds.all) declareFields(context, kinds, entries, kind);

  const units = layerUnits(context);
  const values = reportDuplicates(context, [
    ...layerOptions(context),
    ...layerFunctions(context),
    ...layerLookups(context),
  ]);

  const sweeps = new Sweeps(context, kinds);
  const written = kinds.standing.map((kind) => writeKind(context, kind));
  const types = reportDuplicates(context, [...units, ...written]);
  const kept = new Set(types);
  for (const { value } of written) if (!kept.has(value)) context.excuseFields(value.members);

  return {
    layers: context.layers.filter(({ isImplied }) => !isImplied),
    reading,
    units: types.filter((type) => type.is === "unit"),
    options: values.filter((value) => value.is === "option"),
    functions: values.filter((value) => value.is === "worked"),
    kinds: types.filter((type) => type.is !== "unit"),
    entries: writeEntries(context, kinds, entries, standing, sweeps),
    lookups: values.filter((value) => value.is === "lookup"),
    encounters: layerEncounters(context, kinds),
    examples: reading.flatMap(gatherExamples),
    sweeps: sweeps.lines,
    labelRules: layerLabels(context),
    sectionEdits,
    taken: [],
    rewordings: [],
    imports: context.imports,
    removed: context.removed,
    broken: context.broken,
    incomplete: context.incomplete,
    diagnostics: context.diagnostics,
  };
}
