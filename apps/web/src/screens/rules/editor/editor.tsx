import "./editor.css";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { oncePer } from "@houserule/text";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../jobs/language.ts";
import { parameter, route } from "../../../shell/route.ts";
import { type Studio, useJob, useStudio } from "../../../shell/studio.ts";
import { asEdited, savedLike } from "../../../workspace/files.ts";
import { assistance, underlined } from "./assistance.tsx";
import { setColours } from "./colours.ts";
import { cursorLine } from "./cursor.ts";
import { changeBetween, editorState } from "./state.ts";

const fromOutside = Annotation.define<true>();

/** Each file keeps its cursor and its undo history while other files and screens are visited. */
const leftOpen = oncePer((_: Studio) => new Map<string, EditorState>());

function stateFor(studio: Studio, path: string, text: string, readOnly: boolean): EditorState {
  const { workspace } = studio;
  const save = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    cursorLine.value = state.doc.lineAt(state.selection.main.head).number;
    if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
    workspace.write(path, savedLike(state.doc.toString(), workspace.text(path) ?? ""));
  });
  return (
    leftOpen(studio).get(path) ??
    editorState(path, text, readOnly, [save, assistance(studio, path)])
  );
}

interface EditorProps {
  readonly path: string;
  readonly text: string;
  readonly readOnly: boolean;
  /** Undefined while they are not those of this very text. */
  readonly problems: readonly Problem[] | undefined;
}

/** One for each file: give it the path as its key. */
export function Editor({ path, text: saved, readOnly, problems }: EditorProps): VNode {
  const studio = useStudio();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const marks = useJob("colours", path);
  const text = asEdited(saved);

  useLayoutEffect(() => {
    const view = new EditorView({
      state: stateFor(studio, path, text, readOnly),
      parent: host.current ?? undefined,
    });
    editor.current = view;
    return () => {
      leftOpen(studio).set(path, view.state);
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const shown = editor.current?.state.doc.toString() ?? text;
    if (shown === text) return;
    // A rename made here can be undone. What was written on disk or in another tab cannot.
    const base = studio.workspace.editedFrom(path);
    const isOwn = base !== undefined && asEdited(base) === shown;
    editor.current?.dispatch({
      changes: changeBetween(shown, text),
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(isOwn)],
    });
  }, [text]);

  useLayoutEffect(() => {
    if (marks.value && !marks.pending && !marks.failure)
      editor.current?.dispatch({ effects: setColours.of(marks.value) });
  }, [marks.value]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !problems) return;
    const own = problems.filter(({ place }) => place.file === path);
    const underlines = own.map((problem) => underlined(problem, view.state));
    view.dispatch(setDiagnostics(view.state, underlines));
  }, [problems]);

  useLayoutEffect(() => {
    const [view, line] = [editor.current, Number(parameter("line"))];
    if (!view || !(line >= 1)) return;
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const anchor = Math.min(to, from + (Number(parameter("column")) || 1) - 1);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  }, [route.value]);

  return <div class="editor" ref={host} />;
}
