/** A rulebook or a spreadsheet, dropped where no workspace is open yet. */
import { importFormatOf, stemOf } from "@houserule/project/importing";
import { counted } from "@houserule/text";
import { announce } from "../../ui/toast.tsx";
import { Runner } from "../../workers/runner.ts";
import { startWorker } from "../../workers/start.ts";
import { workspaceFrom } from "../../workspace/archive.ts";
import type { NewWorkspace } from "../../workspace/browser-folder.ts";
import type { Files } from "../../workspace/files.ts";

const PATIENCE_MS = 120_000;
const NO_RULES: Files = new Map([["game.rules", ""]]);

/** One such file is imported. Anything else is rules already. */
export async function workspaceOf(picked: readonly File[]): Promise<NewWorkspace> {
  const [file, other] = picked;
  if (!file || other || file.webkitRelativePath || !importFormatOf(file.name))
    return workspaceFrom(picked);
  return { name: stemOf(file.name), files: await filesImportedFrom(file) };
}

async function filesImportedFrom(file: File): Promise<Files> {
  const runner = new Runner({
    start: startWorker,
    entry: ".",
    files: () => NO_RULES,
    journal: { rewrite: async () => false, readFurther: async () => {} },
    patienceMs: PATIENCE_MS,
    graceMs: 0,
  });
  try {
    announce(`Reading ${file.name}…`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { files, kinds, lookups, toDo } = await runner.run("imported", {
      path: file.name,
      bytes,
    });
    const left =
      toDo.length > 0
        ? ` Look for “To do” in the text: ${counted(toDo.length, "thing")} to decide.`
        : "";
    announce(
      `Found ${counted(kinds.length, "kind")} and ${counted(lookups.length, "lookup")}.${left}`,
    );
    return files;
  } finally {
    runner.close();
  }
}
