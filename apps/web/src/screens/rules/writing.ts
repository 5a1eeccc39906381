/** Adding to the rules from outside the editor. */

import type { Edit } from "@houserule/language-server/service";
import { isRulesName } from "@houserule/packs/portable";
import type { Target } from "@houserule/project/editing";
import { edited } from "@houserule/text";
import type { Signal } from "@preact/signals";
import { linkToPlace } from "../../shell/answers.tsx";
import { go, linkTo } from "../../shell/route.ts";
import type { Studio } from "../../shell/studio.ts";
import { announce } from "../../ui/toast.tsx";
import { asEdited, type Files, freePath, savedLike, slug } from "../../workspace/files.ts";
import { remembered } from "../../workspace/remembered.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** The user's own rules files: not the campaign's copies of other packs. */
export function ownRulesFiles({ files, info }: Workspace): string[] {
  if (info.entry !== ".") return [info.entry];
  const depth = (path: string): number => path.split("/").length;
  return [...files.value.keys()]
    .filter((path) => isRulesName(path) && !path.startsWith("packs/"))
    .sort((a, b) => depth(a) - depth(b) || a.localeCompare(b, undefined, { numeric: true }));
}

function keptMain({ info }: Workspace): Signal<string | undefined> {
  return remembered(`main:${info.id}`);
}

/** The file that new rules go into: the one that says what the pack uses, was there first, or declares a sheet. */
export function mainFile(workspace: Workspace): string | undefined {
  const own = ownRulesFiles(workspace);
  const saying = (line: RegExp) => own.find((path) => line.test(workspace.text(path) ?? ""));
  const kept = own.find((path) => path === keptMain(workspace).value);
  return saying(/^\uFEFF?uses\s/im) ?? kept ?? saying(/^sheet\s/im) ?? own[0];
}

/** Gives the new file's path. The main file stays the main one, wherever this comes in the alphabet. */
export function addChapter(workspace: Workspace, typed: string): string {
  const title = typed.trim().replace(/\.rules$/i, "");
  const file = freePath(workspace.files.value, `${slug(title)}.rules`);
  keptMain(workspace).value = mainFile(workspace);
  workspace.write(file, `# ${title}\n\n`);
  return file;
}

/** Adds lines at the end of the main file, and opens the editor on them. */
export function appendRules(workspace: Workspace, block: string): void {
  const file = mainFile(workspace) ?? freePath(workspace.files.value, "rules.rules");
  const saved = workspace.text(file) ?? "";
  const before = `${asEdited(saved).trimEnd()}\n\n`;
  workspace.write(file, savedLike(`${before}${block}\n`, saved));
  go(linkTo("rules", { file, line: before.split("\n").length }));
}

export async function startHouseRule({ desk, workspace }: Studio, target: Target): Promise<void> {
  const rule = await desk.run("houseRule", target);
  if ("place" in rule) return go(linkToPlace(rule.place));
  appendRules(workspace, rule.block);
  announce("Edit the lines that you want to change, and delete the rest.");
}

/** `from` are the files that the edits were worked out on. One that has changed since is not risked. */
export function applyEdits(workspace: Workspace, from: Files, edits: readonly Edit[]): boolean {
  const paths = [...new Set(edits.map(({ path }) => path))];
  const now = workspace.files.value;
  if (paths.some((path) => !from.has(path) || now.get(path) !== from.get(path))) return false;
  workspace.writeAll(
    paths.map((path) => {
      const saved = workspace.text(path) ?? "";
      const own = edits.filter((edit) => edit.path === path);
      return [path, savedLike(edited(asEdited(saved), own), saved)];
    }),
  );
  return true;
}
