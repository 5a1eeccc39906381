/** Completion, hover, definitions and fixes: the language service's answers, in the editor's terms. */

import {
  autocompletion,
  type Completion,
  type CompletionSource,
  snippet,
} from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type * as service from "@houserule/language-server/service";
import { type ComponentChildren, render } from "preact";
import type { Problem } from "../../../jobs/language.ts";
import { linkToPlace } from "../../../shell/answers.tsx";
import { go, linkTo } from "../../../shell/route.ts";
import type { Studio } from "../../../shell/studio.ts";

/** CodeMirror takes elements. */
function drawn(content: ComponentChildren): HTMLElement {
  const host = document.createElement("div");
  host.className = "about";
  render(content, host);
  return host;
}

export function underlined(
  { path, start, end, severity, message, help, fixes }: Problem,
  { doc, readOnly }: EditorState,
): Diagnostic {
  const mend = ({ edit }: service.QuickFix, view: EditorView, from: number): void => {
    // The underline has moved with any edits since, and the fix moves with it.
    view.dispatch({
      changes: { from: edit.start + from - start, to: edit.end + from - start, insert: edit.text },
    });
  };
  return {
    from: Math.min(start, doc.length),
    to: Math.min(end, doc.length),
    severity: severity === "note" ? "info" : severity,
    message: help ? `${message}\n${help}` : message,
    actions: fixes
      .filter(({ edit }) => edit.path === path && !readOnly)
      .map((fix) => ({ name: fix.title, apply: (view, from) => mend(fix, view, from) })),
  };
}

function offer(
  { label, detail, prose, text, snippet: blanks }: service.Completion,
  place: number,
): Completion {
  const info = prose ? () => drawn(prose) : undefined;
  return { label, detail, info, apply: blanks ? snippet(blanks) : text, boost: -place };
}

function about({ signature, rule, prose, values, changes }: service.Hover): HTMLElement {
  return drawn(
    <>
      <code class="role-declared">{signature}</code>
      {rule && <pre>{rule}</pre>}
      {prose && <p class="prose">{prose}</p>}
      {values.length > 0 && (
        <p class="soft">{values.map(({ name, shown }) => `${name}: ${shown}`).join(" · ")}</p>
      )}
      {changes.map(({ pack, text }) => (
        <p key={`${pack} ${text}`} class="notice changed">
          Changed by {pack}: {text}
        </p>
      ))}
    </>,
  );
}

/** Rules that cannot even be loaded give no help, and the problem is shown elsewhere. */
const nothing = (): undefined => undefined;

export function assistance({ desk }: Studio, path: string): Extension {
  const complete: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(/\p{L}{2}|'s ?/u)) return null;
    const stop = new AbortController();
    context.addEventListener("abort", () => stop.abort(), { onDocChange: true });
    const found = await desk.run("completions", { path, offset: context.pos }, stop).catch(nothing);
    const typed = found && context.state.sliceDoc(found.start, found.end);
    // Enter after a finished word should start a new line.
    if (!found || (!context.explicit && found.items.some(({ text }) => text === typed)))
      return null;
    return { from: found.start, to: found.end, options: found.items.map(offer), filter: false };
  };

  const hover = hoverTooltip(
    async (_view, offset) => {
      const found = await desk.run("hover", { path, offset }).catch(nothing);
      return found
        ? { pos: found.start, end: found.end, create: () => ({ dom: about(found) }) }
        : null;
    },
    { hideOnChange: true },
  );

  function define(offset: number): true {
    void desk
      .run("definition", { path, offset })
      .then((place) => place && go(linkToPlace(place)), nothing);
    return true;
  }

  function rename(offset: number): true {
    go(linkTo("rules", { file: path, rename: offset }), { replace: true });
    return true;
  }

  return [
    autocompletion({ override: [complete], icons: false, activateOnTypingDelay: 150 }),
    hover,
    keymap.of([
      { key: "F12", run: ({ state }) => define(state.selection.main.head) },
      { key: "F2", run: ({ state }) => rename(state.selection.main.head) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return offset !== null && define(offset);
      },
    }),
  ];
}
