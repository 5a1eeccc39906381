import type { Compilation } from "@houserule/compiler";
import { distinct } from "./distinct.ts";
import { allNamesOf, allSymbols, type NameIndex, namesOf } from "./names/name-index.ts";
import { homeOf, type Sort } from "./names/subject.ts";
import { fileIn, type Place, placeOf } from "./places.ts";

export interface Mention extends Place {
  readonly declares: boolean;
}

export interface Thing extends Place {
  readonly name: string;
  readonly sort: Sort;
  /** The kind of an entry, field or action. */
  readonly within: string | undefined;
}

/** Where the name at the offset is declared; on a `uses` line, the start of that pack. */
export function definitionsAt(compilation: Compilation, path: string, offset: number): Place[] {
  const names = namesOf(compilation);
  const subjects = names.at(path, offset).map(({ subject }) => subject);
  if (subjects.length === 0) return usedAt(compilation, path, offset);
  const homes = subjects.flatMap(
    (subject) => names.declarationOf(subject) ?? homeOf(subject) ?? [],
  );
  return [...new Set(homes)].map(placeOf);
}

function usedAt({ pack, layered }: Compilation, path: string, offset: number): Place[] {
  const file = fileIn(pack, path);
  const layer = layered.layers.find(({ pack }) => pack.name === file?.pack);
  const line = layer?.files
    .find((parsed) => parsed.file === file)
    ?.declarations.find(({ span }) => span.start <= offset && offset <= span.end);
  const used = line?.is === "uses" ? layer?.pack.uses.get(line.specifier) : undefined;
  const first = used && "files" in used ? used.files[0] : undefined;
  return first ? [{ path: first.path, start: 0, end: 0 }] : [];
}

/** Everywhere that the thing at the offset is named, by any of its names, in every pack. */
export function referencesAt(compilation: Compilation, path: string, offset: number): Mention[] {
  return mentionsIn(allNamesOf(compilation), path, offset);
}

/** Those in the same file. It is asked as the cursor moves, so it compiles nothing more. */
export function referencesInFileAt(
  compilation: Compilation,
  path: string,
  offset: number,
): Mention[] {
  return mentionsIn(namesOf(compilation), path, offset).filter((each) => each.path === path);
}

function mentionsIn(names: NameIndex, path: string, offset: number): Mention[] {
  const all = names.of(names.at(path, offset).map(({ subject }) => subject));
  const onePerPlace = distinct(all, ({ span }) => [span.file.path, span.start]);
  return onePerPlace.map(({ span, declares }) => ({ ...placeOf(span), declares }));
}

/** All that a game declares, for finding by name. */
export function thingsOf(compilation: Compilation): Thing[] {
  return allSymbols(namesOf(compilation).symbols).flatMap((symbol) => {
    const home = homeOf(symbol);
    const within =
      symbol.is === "entry" ? symbol.kind : "owner" in symbol ? symbol.owner : undefined;
    return home
      ? { ...placeOf(home), name: symbol.name, sort: symbol.is, within: within?.name }
      : [];
  });
}
