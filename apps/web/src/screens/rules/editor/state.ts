import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentService, indentUnit } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { colours } from "./colours.ts";
import { suggestions } from "./suggestions.ts";

/** A new line keeps the depth of the one above it. */
const keepDepth = indentService.of((context, position) => context.lineIndent(position, -1));

export function editorState(
  path: string,
  text: string,
  readOnly: boolean,
  more: Extension,
): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      more,
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      closeBrackets(),
      search({ top: true }),
      colours,
      suggestions,
      keepDepth,
      indentUnit.of("  "),
      EditorState.readOnly.of(readOnly),
      EditorState.languageData.of(() => [
        { commentTokens: { line: "//" }, closeBrackets: { brackets: ["(", "[", "{", '"'] } },
      ]),
      EditorView.contentAttributes.of({
        "aria-label": `Rules text of ${path}`,
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
        ...lintKeymap,
        indentWithTab,
      ]),
      // Every edit is saved already, and the browser would offer to save the page.
      keymap.of([{ key: "Mod-s", run: () => true }]),
    ],
  });
}

/** The one stretch in which two texts differ, so that the cursor stays put under an edit from outside. */
export function differenceOf(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-tail - 1) === text.at(-tail - 1)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
