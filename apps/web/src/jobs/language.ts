/** The language service, with its places as lines that the page can link to. */

import { Mistake } from "@houserule/engine/reference";
import * as service from "@houserule/language-server/service";
import { packsIn } from "@houserule/packs/portable";
import { isStoredFile } from "@houserule/packs/table";
import { diagnosticsOf, type Place, placeOf } from "@houserule/project";
import type { Snapshot } from "@houserule/project/editing";
import type { OpenProject } from "./project.ts";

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
  /** Both count those that are past the most that are listed, too. */
  readonly count: number;
  readonly errors: number;
  /** The packs under these rules. */
  readonly under: readonly { readonly name: string; readonly paths: readonly string[] }[];
}

/** A paste gone wrong can make thousands. */
const MOST_PROBLEMS = 200;

export function review(project: OpenProject): Review {
  return reviewOf(project, project.build.draft.diagnostics);
}

/** As `houserule check` has it, with what only working out every entry shows. */
export async function fullReview(project: OpenProject): Promise<Review> {
  return reviewOf(project, await diagnosticsOf(project));
}

function reviewOf({ pack }: OpenProject, diagnostics: Snapshot["draft"]["diagnostics"]): Review {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  // Warnings must not crowd the errors out.
  const listed = diagnostics.length > MOST_PROBLEMS && errors.length > 0 ? errors : diagnostics;
  const problems = listed.slice(0, MOST_PROBLEMS).map((each) => ({
    ...service.problemOf(each),
    place: placeOf(each.span),
    others: each.related?.map(({ span, label }) => ({ ...placeOf(span), label })) ?? [],
  }));
  const under = packsIn(pack)
    .slice(1)
    .map(({ name, files }) => ({ name, paths: files.map(({ path }) => path) }));
  return { problems, count: diagnostics.length, errors: errors.length, under };
}

export function source(project: OpenProject, path: string): { path: string; text: string } | null {
  const file = project.build.fileShownAs(path);
  return file ? { path: file.path, text: file.text } : null;
}

export function colours(project: OpenProject, path: string): service.Token[] {
  const file = project.build.fileShownAs(path);
  return file ? service.highlightsOf(file) : [];
}

export function tidying(project: OpenProject, path: string): service.Edit[] {
  const file = project.build.fileShownAs(path);
  return file ? service.formattingOf(file) : [];
}

export function completions({ pack }: OpenProject, { path, offset }: Cursor): service.Completions {
  return service.completionsAt({ pack }, path, offset);
}

export function hover(
  { build: { draft } }: OpenProject,
  { path, offset }: Cursor,
): service.Hover | undefined {
  return service.hoverAt(draft, path, offset);
}

export function definition(project: OpenProject, { path, offset }: Cursor): Place | undefined {
  const [found] = service.definitionsAt(project.build.draft, path, offset);
  const file = found && project.build.fileShownAs(found.path);
  return file && placeOf({ ...found, file });
}

/** Once sheets are saved or the pack has a version, a `rename` line keeps the old name for what uses it. */
export function renaming(
  { build: { draft }, files, pack }: OpenProject,
  { path, offset, name }: Cursor & { name: string },
): readonly service.Edit[] {
  const keepsOldName = pack.version !== undefined || [...files.keys()].some(isStoredFile);
  const renamed = service.rename(draft, path, offset, name, { keepsOldName });
  if ("refusal" in renamed) throw new Mistake("bad-name", renamed.refusal);
  return renamed.edits;
}
