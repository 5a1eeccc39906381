import { readSpreadsheet } from "@houserule/packs/portable";
import { changesBetween, type RuleChange } from "@houserule/project/editing";
import {
  type Dropped,
  type Imported,
  importFile,
  offersFor,
  replacementBy,
  type SheetOffer,
} from "@houserule/project/importing";
import { edited } from "@houserule/text";
import type { Content } from "../workspace/files.ts";
import { OpenProject } from "./project.ts";

export interface Look {
  readonly sheets: readonly SheetOffer[];
  /** Present where the rules read a file that this one seems to be a newer copy of. */
  readonly replacing?: Replacing;
}

export interface Replacing {
  /** Paths in the workspace. */
  readonly old: string;
  readonly path: string;
  readonly edits: readonly { path: string; start: number; end: number; text: string }[];
  readonly changes: readonly RuleChange[];
  /** The errors that the rules would then have. */
  readonly errors: readonly string[];
}

export async function spreadsheet(
  project: OpenProject,
  { path, bytes, entry }: Dropped & { entry: string },
): Promise<Look> {
  const { build } = project;
  const file = await readSpreadsheet(path, bytes);
  const sheets = offersFor(build.draft, file);
  const found = replacementBy(build, file);
  if (found === undefined) return { sheets };

  const [old, now] = [found.old.slice(1), found.path.slice(1)];
  const edits = found.edits.map((edit) => ({ ...edit, path: edit.path.slice(1) }));
  const files = new Map<string, Content>(project.files);
  files.delete(old);
  files.set(now, bytes);
  for (const edit of edits.toReversed())
    files.set(edit.path, edited(String(files.get(edit.path)), [edit]));
  const { draft } = (await OpenProject.load(files, entry, project)).build;
  const errors = draft.diagnostics.flatMap(({ severity, message }) =>
    severity === "error" ? message : [],
  );
  const changes = draft.runnable && build.draft.runnable ? changesBetween(build.draft, draft) : [];
  return { sheets, replacing: { old, path: now, edits, changes, errors } };
}

export function imported(_: OpenProject, dropped: Dropped): Promise<Imported> {
  return importFile(dropped);
}
