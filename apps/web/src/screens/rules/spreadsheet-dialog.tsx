import { quotableName } from "@houserule/project/importing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Replacing } from "../../jobs/importing.ts";
import { useWork } from "../../shell/action.tsx";
import { FailureNotice } from "../../shell/answers.tsx";
import { useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { useFirst } from "../../ui/first.tsx";
import { Paragraphs, Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { freePath, sameContent } from "../../workspace/files.ts";
import { ColumnMapping } from "./column-mapping.tsx";
import { ChangeList } from "./notebook/change-list.tsx";
import { appendRules, applyEdits } from "./writing.ts";

interface DialogProps {
  readonly file: File;
  readonly onClose: () => void;
}

const FIRST_ERRORS = 5;

export function SpreadsheetDialog({ file, onClose }: DialogProps): VNode {
  const { desk, workspace } = useStudio();
  const name = quotableName(file.name);
  const { value: read, failure } = useWork(async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const [files, { entry }] = [workspace.files.peek(), workspace.info];
    return { ...(await desk.run("spreadsheet", { path: name, bytes, entry })), bytes, files };
  }, file);
  const [isAnother, setIsAnother] = useState(false);
  const [sheet, setSheet] = useState<string>();

  const replacing = isAnother ? undefined : read?.replacing;
  const offer = read?.sheets.find((each) => each.sheet === sheet) ?? read?.sheets[0];
  const files = workspace.files.value;
  // A file that the rules read keeps its place, unless this is the very same.
  const path =
    read?.replacing && !sameContent(files.get(name), read.bytes) ? freePath(files, name) : name;

  function add(lines: string): void {
    workspace.write(path, read?.bytes);
    appendRules(workspace, lines);
    onClose();
  }
  function replace({ old, path, edits }: Replacing): void {
    workspace.write(path, read?.bytes);
    const isRead = path === old || (read && applyEdits(workspace, read.files, edits));
    if (isRead && path !== old) workspace.write(old, undefined);
    announce(
      isRead
        ? `${old} is replaced.`
        : `The rules changed meanwhile, and still read ${old}. Drop the file again.`,
    );
    onClose();
  }

  return (
    <Dialog title={name} rubric="A table from a spreadsheet" wide onClose={onClose}>
      <FailureNotice failure={failure} />
      {!read && !failure && <Waiting>Reading it…</Waiting>}
      {replacing && (
        <>
          <Preview replacing={replacing} />
          <div class="row actions">
            <Button label="Make another table of it" onClick={() => setIsAnother(true)} />
            <Button primary label="Replace it" onClick={() => replace(replacing)} />
          </div>
        </>
      )}
      {read && offer && !replacing && (
        <>
          {files.has(path) && !sameContent(files.get(path), read.bytes) && (
            <p class="notice changed">
              It takes the place of the file of that name, which no table reads.
            </p>
          )}
          {read.sheets.length > 1 && (
            <SelectField
              label="Sheet"
              value={offer.sheet ?? ""}
              choices={read.sheets.map((each) => each.sheet ?? "")}
              onChange={setSheet}
            />
          )}
          <ColumnMapping key={offer.sheet} path={path} offer={offer} onAdd={add} />
        </>
      )}
    </Dialog>
  );
}

function Preview({ replacing: { old, changes, errors } }: { replacing: Replacing }): VNode {
  const [shown, more] = useFirst(errors, FIRST_ERRORS);
  return (
    <section class="stack" aria-label="What it would change">
      <p>
        Your rules read <code>{old}</code>.{" "}
        {errors.length > 0
          ? "With this file in its place, they would have errors:"
          : changes.length > 0
            ? "With this file in its place:"
            : "With this file in its place, they would have no errors, and no change is found."}
      </p>
      <Paragraphs class="notice bad" texts={shown} />
      {more}
      {changes.length > 0 && (
        <ChangeList changes={changes.map((change) => ({ ...change, place: undefined }))} />
      )}
    </section>
  );
}
