import "./rules.css";
import { basename, isSpreadsheetName } from "@houserule/packs/portable";
import { FilePlus2, Lock, Sheet as SheetIcon, Trash2, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Review } from "../../jobs/language.ts";
import { Confirm } from "../../shell/confirm.tsx";
import { Contents, type ContentsItem } from "../../shell/contents.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { go, lastingParameter, linkTo, parameter } from "../../shell/route.ts";
import { type Answer, useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Switch, TextField } from "../../ui/fields.tsx";
import { Empty, Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { pickFiles } from "../../ui/transfer.ts";
import { SPREADSHEETS } from "../../workspace/files.ts";
import { Editor } from "./editor/editor.tsx";
import { Notebook } from "./notebook/notebook.tsx";
import { Problems } from "./problems.tsx";
import { RenameDialog } from "./rename-dialog.tsx";
import { SpreadsheetDialog } from "./spreadsheet-dialog.tsx";
import { addChapter, applyEdits, mainFile, ownRulesFiles } from "./writing.ts";

const BookBeside = lazy(async () => (await import("./book-beside.tsx")).BookBeside);
const HandoutBeside = lazy(async () => (await import("./book-beside.tsx")).HandoutBeside);

const PANES = [
  ["effects", "What it changes"],
  ["book", "Book"],
  ["handout", "Handout"],
] as const;

type Pane = (typeof PANES)[number][0];

export function Rules(): VNode | null {
  const { workspace } = useStudio();
  // An edit can make another file the main one, and must not take this one from under the cursor.
  const open = useRef<string | undefined>(undefined);
  const last = lastingParameter("file");
  const isThere = (file = "") => file.startsWith("@") || workspace.files.value.has(file);
  const path = parameter("file") ?? [open.current, last].find(isThere) ?? mainFile(workspace);
  open.current = path;
  return path === undefined ? null : <Desk path={path} />;
}

function Desk({ path }: { readonly path: string }): VNode {
  const { workspace } = useStudio();
  const quick = useJob("review", null);
  const full = useJob("fullReview", quick.value && null, { on: "lab", delayMs: 800 });
  const findsMore = !full.pending && !full.failure && full.value?.count !== quick.value?.count;
  const review = findsMore ? full : quick;
  // A phone has room for only one of the two.
  const [showsText, setShowsText] = useState(true);
  const beside = PANES.find(([id]) => id === lastingParameter("beside"))?.[0] ?? "effects";
  const panes = PANES.filter(([id]) => id !== "handout" || review.value?.under.length);
  function show(pane: Pane | "text"): void {
    setShowsText(pane === "text");
    if (pane !== "text") go(linkTo("rules", { file: path, beside: pane }), { replace: true });
  }
  const [dropped, setDropped] = useState<readonly File[]>([]);
  const [naming, setNaming] = useState<string>();

  function take(files: readonly File[]): void {
    const others = files.flatMap(({ name }) => (isSpreadsheetName(name) ? [] : name));
    setDropped(files.filter(({ name }) => isSpreadsheetName(name)));
    if (others.length > 0)
      announce(`Only a CSV, TSV or XLSX file makes a table, and not ${others.join(", ")}.`);
  }
  function addFile(title: string): void {
    go(linkTo("rules", { file: addChapter(workspace, title), line: 3 }));
  }
  const item = (file: string, label: string): ContentsItem => {
    const errors = review.value?.problems.filter(
      (each) => each.path === file && each.severity === "error",
    ).length;
    const current =
      file === path || (path.startsWith("@") && file.endsWith(path.slice(path.indexOf("/"))));
    return {
      label: label.replace(/\.rules$/, ""),
      link: linkTo("rules", { file }),
      current,
      note: errors ? <span class="tag bad">{errors}</span> : undefined,
    };
  };
  const own = [
    ...ownRulesFiles(workspace),
    ...[...workspace.files.value.keys()].filter(
      (each) =>
        /\.mine(-\d+)?\.txt$/.test(each) || (isSpreadsheetName(each) && !each.startsWith("packs/")),
    ),
  ];
  const groups = [
    { title: "Your rules", items: own.map((file) => item(file, file)) },
    ...(review.value?.under ?? []).map(({ name, paths }) => ({
      title: basename(name),
      items: paths
        .filter((file) => !own.includes(file))
        .map((file) => item(file, basename(file).replace(/^\d+-/, "").replaceAll("-", " "))),
    })),
  ];

  return (
    <div
      class={`indexed desk showing-${showsText ? "text" : "effects"}`}
      onDropCapture={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        event.stopPropagation();
        take([...event.dataTransfer.files]);
      }}
    >
      <h1 class="unseen">Rules</h1>
      <Contents label="Files" groups={groups}>
        <div class="row file-tools">
          {workspace.info.entry === "." && (
            <Button small icon={FilePlus2} label="File" onClick={() => setNaming("")} />
          )}
          <Button
            small
            icon={SheetIcon}
            label="Spreadsheet"
            onClick={() => pickFiles({ accept: SPREADSHEETS, multiple: true }).then(take)}
          />
        </div>
      </Contents>
      <div class="pane-switch">
        <Switch
          label="Pane"
          value={showsText ? "text" : beside}
          onChange={show}
          choices={[["text", "Text"], ...panes]}
        />
      </div>
      <OpenFile key={path} path={path} review={review} />
      <div class="beside">
        <Switch label="Beside the text" value={beside} onChange={show} choices={panes} />
        {beside === "effects" && <Notebook />}
        {beside === "book" && <BookBeside path={path} />}
        {beside === "handout" && <HandoutBeside />}
      </div>
      {dropped[0] && (
        <SpreadsheetDialog
          key={dropped.length}
          file={dropped[0]}
          onClose={() => setDropped(dropped.slice(1))}
        />
      )}
      {naming !== undefined && (
        <Confirm
          title="A new file of rules"
          verb="Add"
          onConfirm={() => addFile(naming)}
          onClose={() => setNaming(undefined)}
        >
          <TextField
            label="Title"
            placeholder="Spells"
            value={naming}
            onChange={setNaming}
            required
            autofocus
          />
        </Confirm>
      )}
    </div>
  );
}

function OpenFile({ path, review }: { path: string; review: Answer<Review> }): VNode {
  const { workspace, desk } = useStudio();
  const [deleting, setDeleting] = useState(false);
  const [isHere, held] = [workspace.files.value.has(path), workspace.text(path)];
  const isOwn = isHere && !path.startsWith("packs/");
  const borrowed = useJob("source", held === undefined ? path : undefined);
  const text = held ?? borrowed.value?.text;
  const editable = isOwn && text !== undefined;

  async function tidy(): Promise<void> {
    const files = workspace.files.peek();
    const edits = await desk.run("tidying", path).catch(() => []);
    applyEdits(workspace, files, edits);
    if (edits.length === 0) announce("There is nothing to tidy, or the file has an error.");
  }
  function remove(): void {
    workspace.write(path, undefined);
    go(linkTo("rules"));
  }

  return (
    <section class="manuscript" aria-label="Editor">
      <header class="row">
        <code>{path}</code>
        {!editable && (
          <span class="tag">
            <Lock />{" "}
            {isOwn ? "Edit it in its own program" : "Read only: change it with a house rule"}
          </span>
        )}
        {editable && <Button quiet small icon={WandSparkles} label="Tidy" onClick={tidy} />}
        {isOwn && path !== mainFile(workspace) && (
          <Button quiet small icon={Trash2} label="Delete" onClick={() => setDeleting(true)} />
        )}
      </header>
      {text !== undefined ? (
        <Editor
          path={borrowed.value?.path ?? path}
          text={text}
          readOnly={!editable}
          problems={review.pending || review.failure ? undefined : review.value?.problems}
        />
      ) : borrowed.pending ? (
        <Waiting />
      ) : (
        <Empty icon={SheetIcon} title={basename(path)}>
          <p class="soft">
            {isHere
              ? "Its rows are in the reference. Drop a newer copy here to replace it."
              : "There is no such file in these rules."}
          </p>
        </Empty>
      )}
      <Problems {...review} />
      {parameter("rename") !== undefined && (
        <RenameDialog
          path={path}
          offset={Number(parameter("rename"))}
          onClose={() => go(linkTo("rules", { file: path }), { replace: true })}
        />
      )}
      {deleting && (
        <Confirm
          title={`Delete ${path}?`}
          verb="Delete"
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          <p>This cannot be undone.</p>
        </Confirm>
      )}
    </section>
  );
}
