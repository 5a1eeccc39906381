import { parseFile } from "../1-parse/index.ts";
import type { Declaration, ParsedFile } from "../1-parse/syntax.ts";
import { pushAll } from "../collections.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Pack, Span } from "../source.ts";
import type { Layer } from "./layered.ts";
import { Excess, Sizes } from "./sizes.ts";

export interface Stack {
  /** Each after those that it uses; otherwise by name, so that the order of `uses` is lost. */
  readonly layers: readonly Layer[];
  readonly top: Layer;
  readonly incomplete: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

interface Reached {
  readonly pack: Pack;
  readonly files: readonly ParsedFile[];
  readonly used: Reached[];
  /** Those that an `over` puts under it. */
  readonly under: Reached[];
}

export function stackOf(root: Pack): Stack {
  try {
    return stacked(root);
  } catch (thrown) {
    return refused(root, thrown);
  }
}

/** What is left of a game that passes a limit of size: nothing but that error. */
export function refused(pack: Pack, thrown: unknown): Stack {
  if (!(thrown instanceof Excess)) throw thrown;
  const top = layerOf({ pack, files: [], used: [], under: [] });
  return { layers: [top], top, incomplete: true, diagnostics: [thrown.diagnostic] };
}

function stacked(root: Pack): Stack {
  const sizes = new Sizes();
  const reached = new Map<string, Reached>();
  const precedences: { upper: Reached; lower: Reached; span: Span }[] = [];
  const trail: string[] = [];
  const diagnostics: Diagnostic[] = [];
  let incomplete = false;

  function lack(fault: Diagnostic): void {
    diagnostics.push(fault);
    incomplete = true;
  }

  function parse(pack: Pack): ParsedFile[] {
    const files = pack.files.toSorted((a, b) => compare(a.path, b.path));
    const spreadsheets = [...pack.spreadsheets.values()].flatMap((each) =>
      "problem" in each ? [] : [each],
    );
    for (const { path, rows } of spreadsheets) {
      const span = { file: { path, pack: pack.name, text: "" }, start: 0, end: 0 };
      for (const row of rows) {
        for (const cell of row) sizes.count("characters", cell.length + 1, span);
        sizes.count("words", row.filter(Boolean).length, span);
      }
    }
    return files.map((file) => {
      const span = { file, start: 0, end: 0 };
      sizes.count("characters", file.text.length, span);
      const parsed = parseFile(file);
      sizes.count("words", parsed.words, span);
      return parsed;
    });
  }

  function usedBy(pack: Pack, specifier: string, span: Span): Reached[] {
    const used = pack.uses.get(specifier) ?? { problem: `There is no pack "${specifier}".` };
    if ("problem" in used) {
      lack(diagnostic("pack-unavailable", span, used));
    } else if (trail.includes(used.name)) {
      const loop = [...trail.slice(trail.indexOf(used.name)), used.name];
      lack(diagnostic("pack-uses-itself", span, { loop }));
    } else {
      return [reach(used)];
    }
    return [];
  }

  function reach(pack: Pack): Reached {
    const known = reached.get(pack.name);
    if (known) return known;
    const self: Reached = { pack, files: parse(pack), used: [], under: [] };
    trail.push(pack.name);
    const uses = linesIn(self).filter((line) => line.is === "uses");
    for (const { specifier, over, span } of uses) {
      const chain = [specifier, ...over].flatMap((each) => usedBy(pack, each, span));
      pushAll(self.used, chain);
      for (const [place, upper] of chain.entries()) {
        const lower = chain[place + 1];
        if (lower) precedences.push({ upper, lower, span });
      }
    }
    trail.pop();
    reached.set(pack.name, self);
    for (const file of self.files) pushAll(diagnostics, file.diagnostics);
    return self;
  }

  const start = reach(root);
  for (const { upper, lower, span } of precedences) {
    const packs = [upper.pack.name, lower.pack.name] as const;
    if (!below(lower, allUnder).has(upper)) upper.under.push(lower);
    else diagnostics.push(diagnostic("over-contradicts", span, { packs }));
  }
  const layers = [...below(start, allUnder)].map(layerOf);
  return { layers, top: layers.at(-1) ?? layerOf(start), incomplete, diagnostics };
}

export function linesIn({ files }: Pick<Layer, "files">): Declaration[] {
  return files.flatMap(({ declarations }) => declarations);
}

function allUnder({ used, under }: Reached): Reached[] {
  return [...used, ...under].sort((a, b) => compare(a.pack.name, b.pack.name));
}

/** A pack and all that it leads to, each after those that it leads to itself. */
function below(
  start: Reached,
  next: (from: Reached) => readonly Reached[],
  found = new Set<Reached>(),
): Set<Reached> {
  for (const each of next(start)) if (!found.has(each)) below(each, next, found);
  return found.add(start);
}

function layerOf(self: Reached): Layer {
  const seen = [...below(self, allUnder)];
  const used = below(self, ({ used }) => used);
  const namesOf = (all: readonly Reached[]) => new Set(all.map(({ pack }) => pack.name));
  const overrules = namesOf(seen.filter((each) => !used.has(each)));
  return { pack: self.pack, files: self.files, sees: namesOf(seen), overrules };
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
