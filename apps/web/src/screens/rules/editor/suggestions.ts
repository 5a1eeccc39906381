/** A rule that is commented out, as in a game's starter file, can be tried with one click. */
import type { Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

const OPENING =
  /^\/\/ (?:(?:change|remove|rename|example) \S.*|\p{Lu}\p{L}*(?: \p{L}+)?: \S.*)(?<![.,:])$/u;
const INDENTED = /^\/\/ {2,}\S/;
/** Starter files are short, and a long one should not be searched at every keystroke. */
const MOST_LINES = 500;

function uncomment(view: EditorView, first: number): void {
  const { doc } = view.state;
  let last = first;
  while (last < doc.lines && INDENTED.test(doc.line(last + 1).text)) last++;
  const [from, to] = [doc.line(first).from, doc.line(last).to];
  const insert = doc.sliceString(from, to).replace(/^\/\/ /gm, "");
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input",
  });
  // On a phone the keyboard would cover the result.
  if (matchMedia("(pointer: fine)").matches) view.focus();
}

class TryButton extends WidgetType {
  override eq(): boolean {
    return true;
  }

  toDOM(view: EditorView): HTMLElement {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "try",
      textContent: "Try this",
    });
    button.onclick = () => uncomment(view, view.state.doc.lineAt(view.posAtDOM(button)).number);
    return button;
  }
}

const button = Decoration.widget({ widget: new TryButton(), side: 1 });

export function suggestedLines(doc: Text): number[] {
  const lines = Array.from({ length: Math.min(doc.lines, MOST_LINES) }, (_, at) => at + 1);
  return lines.filter((line) => OPENING.test(doc.line(line).text));
}

export const suggestions = EditorView.decorations.compute(["doc"], ({ doc, readOnly }) =>
  Decoration.set(
    readOnly ? [] : suggestedLines(doc).map((line) => button.range(doc.line(line).to)),
  ),
);
