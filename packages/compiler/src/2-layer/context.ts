import { nearest } from "@houserule/engine/reference";
import type { Declaration, Member, Name } from "../1-parse/syntax.ts";
import type { Code, Details } from "../diagnostics/catalogue.ts";
import { type Diagnostic, diagnostic, type Extras } from "../diagnostics/diagnostic.ts";
import type { Listener } from "../editing/listener.ts";
import { type Span, textOf } from "../source.ts";
import type { Imported, Layer, Removed } from "./layered.ts";
import { keysIn, linesLostTo } from "./lost-lines.ts";
import { declaredBy, Sizes } from "./sizes.ts";
import { Spellings } from "./spellings.ts";
import type { Stack } from "./stack.ts";
import { linesIn } from "./stack.ts";

/** Each suggestion searches every name, and nobody reads this many. */
const mostSuggestions = 100;
const mostExcused = 50_000;
const LIKE_USES = /^(?:uses\b|\S+ ["“][.@])/i;

/** The layers, and what is learnt while applying them. */
export class Context {
  readonly layers: readonly Layer[];
  readonly top: Layer;
  readonly diagnostics: Diagnostic[];
  readonly imports: Imported[] = [];
  readonly removed: Removed[] = [];
  readonly broken = new Set<string>();
  readonly spellings = new Spellings(this);
  readonly sizes = new Sizes();
  incomplete: boolean;
  readonly #declarations = new Map<Layer, readonly Declaration[]>();
  readonly #layerByPack: ReadonlyMap<string, Layer>;
  readonly #reported = new Set<string>();
  readonly #listener: Listener | undefined;
  #suggestions = 0;

  constructor({ layers, top, incomplete, diagnostics }: Stack, listener?: Listener) {
    this.#listener = listener;
    this.layers = layers;
    this.top = top;
    this.incomplete = incomplete;
    this.diagnostics = [...diagnostics];
    this.#layerByPack = new Map(layers.map((layer) => [layer.pack.name, layer]));
    for (const fault of diagnostics) this.excuseLines(linesLostTo(fault));
    for (const layer of layers) {
      const declarations = linesIn(layer);
      this.#declarations.set(layer, declarations);
      for (const line of declarations) {
        this.sizes.count("declared", declaredBy(line), line.span);
        if (line.is === "broken" && line.declares) this.broken.add(line.declares.key);
        if (line.is === "broken")
          this.incomplete ||= /^(uses|(change\s+)?table)\b/i.test(textOf(line.span));
        if (line.is === "rename") this.spellings.tie(line.subject.name, line.to);
      }
    }
  }

  declarationsOf(layer: Layer): readonly Declaration[] {
    return this.#declarations.get(layer) ?? [];
  }

  layerOf({ file }: Span): Layer {
    return this.#layerByPack.get(file.pack) ?? this.top;
  }

  /** Reports once for each place, as one line may stand for many rows or fields. */
  report<C extends Code>(code: C, span: Span, details: Details<C>, extras?: Extras): void {
    this.add(diagnostic(code, span, details, extras));
  }

  /** Reports a fault that loses entries or rows, so that any unknown name may have been among them. */
  lose<C extends Code>(code: C, span: Span, details: Details<C>): undefined {
    this.report(code, span, details);
    this.incomplete = true;
  }

  add(fault: Diagnostic): void {
    const place = placeOf(fault);
    if (this.#reported.has(place)) return;
    this.#reported.add(place);
    this.diagnostics.push(fault);
  }

  /** Past a point, so much is lost that any name may have been in it. */
  excuseLines(lines: Iterable<string>): void {
    for (const line of lines) {
      this.incomplete ||= this.broken.size > mostExcused || LIKE_USES.test(line);
      if (this.incomplete) return;
      for (const key of keysIn(line)) this.broken.add(key);
    }
  }

  /** Lines that an error has dropped: their fields are unknown, but that is no further error. */
  excuseFields(members: readonly Member[]): void {
    for (const member of members)
      if ("name" in member && member.name) this.broken.add(member.name.key);
  }

  /** Whether an earlier error may be all that is wrong with an unknown name. */
  excuses(name: Name): boolean {
    return this.incomplete || this.broken.has(name.key);
  }

  /** The likely spelling of an unknown name, and the edit that makes it. */
  suggest(typed: Name, candidates: () => Iterable<Name>): { guess?: string; extras?: Extras } {
    this.#listener?.hear({ name: typed, candidates });
    if (this.#listener || this.#suggestions++ >= mostSuggestions) return {};
    const guess = nearest(typed.text, candidates(), ({ text }) => text);
    if (guess === undefined || guess.key === typed.key) return {};
    return { guess: guess.text, extras: { fix: { span: typed.span, replacement: guess.text } } };
  }
}

/** The same for one fault found twice. */
export function placeOf({ code, span }: Diagnostic): string {
  return `${code} ${span.file.pack} ${span.file.path} ${span.start}`;
}
