import { parseFile } from "../1-parse/index.ts";
import type { ParsedFile, Uses } from "../1-parse/syntax.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { type Pack, packSizeLimit } from "../source.ts";
import type { Layer } from "./layered.ts";

export interface Stack {
  /** Each after those that it uses; otherwise by name, so that the order of `uses` is lost. */
  readonly layers: readonly Layer[];
  readonly top: Layer;
  readonly incomplete: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

export function stackOf(root: Pack): Stack {
  const layers = new Map<string, Layer>();
  const trail: string[] = [];
  const diagnostics: Diagnostic[] = [];
  let incomplete = false;

  function lack(fault: Diagnostic): void {
    diagnostics.push(fault);
    incomplete = true;
  }

  function parse(pack: Pack): ParsedFile[] {
    const files = pack.files.toSorted((a, b) => compare(a.path, b.path));
    const [file] = files;
    if (file === undefined || sizeOf(pack) <= packSizeLimit) return files.map((f) => parseFile(f));
    lack(diagnostic("pack-too-large", { file, start: 0, end: 0 }, { pack: pack.name }));
    return [];
  }

  function usedBy(pack: Pack, { specifier, span }: Uses): Pack[] {
    const used = pack.uses.get(specifier) ?? { problem: `There is no pack "${specifier}".` };
    if ("problem" in used) {
      lack(diagnostic("pack-unavailable", span, used));
    } else if (trail.includes(used.name)) {
      const loop = [...trail.slice(trail.indexOf(used.name)), used.name];
      lack(diagnostic("pack-uses-itself", span, { loop }));
    } else {
      return [used];
    }
    return [];
  }

  function visit(pack: Pack): Layer {
    const known = layers.get(pack.name);
    if (known) return known;
    trail.push(pack.name);
    const files = parse(pack);
    const under = files
      .flatMap(({ declarations }) => declarations.filter((line) => line.is === "uses"))
      .flatMap((line) => usedBy(pack, line))
      .sort((a, b) => compare(a.name, b.name))
      .map(visit);
    trail.pop();
    const sees = new Set([pack.name, ...under.flatMap((used) => [...used.sees])]);
    const layer = { pack, files, sees };
    layers.set(pack.name, layer);
    for (const file of files) for (const fault of file.diagnostics) diagnostics.push(fault);
    return layer;
  }

  const top = visit(root);
  return { layers: [...layers.values()], top, incomplete, diagnostics };
}

function sizeOf({ files, spreadsheets }: Pack): number {
  let size = 0;
  for (const { text } of files) size += text.length;
  for (const spreadsheet of spreadsheets.values()) {
    if ("problem" in spreadsheet) continue;
    for (const row of spreadsheet.rows) for (const cell of row) size += cell.length + 1;
  }
  return size;
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
