/** The language service, with its places as lines that the page can link to. */
import * as service from "@houserule/language-server/service";
import { packsIn } from "@houserule/packs/portable";
import { isCharacterFile } from "@houserule/packs/table";
import type { Place } from "../workers/protocol.ts";
import { type Project, placeOf } from "./project.ts";

interface Cursor {
  readonly path: string;
  readonly offset: number;
}

export interface Problem extends service.Problem {
  readonly place: Place;
  readonly others: readonly (Place & { readonly label: string })[];
}

export interface Review {
  readonly problems: readonly Problem[];
  /** The packs under these rules. */
  readonly under: readonly { readonly name: string; readonly paths: readonly string[] }[];
}

/** A paste gone wrong can make thousands. */
const MOST_PROBLEMS = 200;

export function review({ compilation, pack }: Project, _input: null): Review {
  const problems = service
    .problemsOf(compilation)
    .slice(0, MOST_PROBLEMS)
    .flatMap((problem, at) => {
      const diagnostic = compilation.diagnostics[at];
      const others =
        diagnostic?.related?.map(({ span, label }) => ({ ...placeOf(span), label })) ?? [];
      return diagnostic ? { ...problem, place: placeOf(diagnostic.span), others } : [];
    });
  const under = packsIn(pack)
    .slice(1)
    .map(({ name, files }) => ({ name, paths: files.map(({ path }) => path) }));
  return { problems, under };
}

export function source(project: Project, path: string): { path: string; text: string } | null {
  const file = project.source(path);
  return file ? { path: file.path, text: file.text } : null;
}

export function colours(project: Project, path: string): service.Token[] {
  const file = project.source(path);
  return file ? service.highlightsOf(file) : [];
}

export function tidying(project: Project, path: string): service.Edit[] {
  const file = project.source(path);
  return file ? service.formattingOf(file) : [];
}

export function completions({ pack }: Project, { path, offset }: Cursor): service.Completions {
  return service.completionsAt({ pack }, path, offset);
}

export function hover(
  { compilation }: Project,
  { path, offset }: Cursor,
): service.Hover | undefined {
  return service.hoverAt(compilation, path, offset);
}

export function definition(project: Project, { path, offset }: Cursor): Place | undefined {
  const [found] = service.definitionsAt(project.compilation, path, offset);
  const file = found && project.source(found.path);
  return file && placeOf({ ...found, file });
}

/** Once there are characters, the old name is kept in a `rename` line, by which their files follow. */
export function renaming(
  { compilation, files }: Project,
  { path, offset, name }: Cursor & { name: string },
): readonly service.Edit[] {
  const keepsOldName = [...files.keys()].some(isCharacterFile);
  const renamed = service.rename(compilation, path, offset, name, { keepsOldName });
  if ("refusal" in renamed) throw new Error(renamed.refusal);
  return renamed.edits;
}
