/** Long lines wrap, and go on at their own depth. A table's rows do not, or its columns would be lost. */
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const row = Decoration.line({ class: "table-row" });

function layOut({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (
    let number = doc.lineAt(viewport.from).number;
    number <= doc.lineAt(viewport.to).number;
    number++
  ) {
    const { from, text } = doc.line(number);
    const depth = text.match(/^ *(?:> |\/\/ )?/)?.[0].length ?? 0;
    const hanging = Decoration.line({ attributes: { style: `--depth: ${Math.min(depth, 16)}ch` } });
    lines.add(from, from, /^\s*(?:new |remove )?\|/.test(text) ? row : hanging);
  }
  return lines.finish();
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: layOut(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.lines = layOut(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
