/** Text in, code and diagnostics out: parse and layer, check, emit. It does no I/O. */
import type { CompiledExample, Game, Query } from "@houserule/engine/internal";
import { type LiveSource, loadGame, loadQuery } from "@houserule/engine/live";
import { once } from "@houserule/text";
import { withoutEchoesOfSplits } from "./1-parse/index.ts";
import type { LayeredExample, LayeredGame } from "./2-layer/layered.ts";
import { type Checked, check } from "./3-check/check.ts";
import type { Expression } from "./3-check/code.ts";
import type { Kind } from "./3-check/program.ts";
import { Naming, TerseNaming } from "./4-emit/code/naming.ts";
import type { Output } from "./4-emit/code/parts.ts";
import { type EmittedGame, emitGame } from "./4-emit/emit-game.ts";
import { emitExample } from "./4-emit/emit-query.ts";
import type { EmitSettings } from "./4-emit/emitter.ts";
import { Script } from "./4-emit/output/live.ts";
import { type WatchedRule, watchedRules } from "./4-emit/watching.ts";
import { withoutColumnFloods } from "./diagnostics/columns.ts";
import { type Diagnostic, hasErrors, inReadingOrder } from "./diagnostics/diagnostic.ts";
import {
  type CompiledQuery,
  compileExpression,
  compileFormula,
  compileStatements,
  type QueryHost,
  type QuerySettings,
} from "./queries.ts";
import { reshape } from "./reshaping/reshape.ts";
import type { Pack, Span } from "./source.ts";

export interface CompileSettings {
  /** This very pack's built package. It is known to be clean, so only what a query needs is checked. */
  readonly built?: Game | undefined;
  /** False where nobody will ask what names refer to. */
  readonly refers?: boolean | undefined;
  /** A cache for this very pack. Each result is plain data, and `make` works it out afresh. */
  readonly keep?: (<Result>(what: Kept, make: () => Result) => Result) | undefined;
}

export type Kept = "layered" | "source" | "explaining source";

export interface ExampleUnit {
  readonly title: string;
  readonly pack: string;
  readonly headings: readonly string[];
  readonly span: Span;
  /** It belongs to a pack under the one being compiled. */
  readonly inherited: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly references: Checked["references"];
  /** These two are undefined where it does not compile. */
  source(): LiveSource | undefined;
  load(): CompiledExample | undefined;
}

/** Each result is worked out when it is first asked for. */
export class Compilation {
  readonly pack: Pack;
  readonly layered: LayeredGame;
  readonly checked: Checked;
  readonly examples: readonly ExampleUnit[];
  private readonly built: Game | undefined;
  private readonly keep: NonNullable<CompileSettings["keep"]>;
  private readonly host: QueryHost;

  constructor(pack: Pack, { built, refers, keep = (_what, make) => make() }: CompileSettings) {
    this.pack = pack;
    this.built = built;
    this.keep = keep;
    this.layered = keep("layered", () => reshape(pack));
    this.checked = check(this.layered, { trusted: built !== undefined, refers });
    const { program } = this.checked;
    const naming = once(() => new Naming(program));
    this.host = {
      pack: pack.name,
      checked: this.checked,
      target: (explaining) => ({ program, naming: naming(), explaining }),
      game: (explaining) => (explaining ? this.explainingGame() : this.game()),
    };
    this.examples = this.layered.examples.map((example) => this.exampleUnit(example));
  }

  /** Those of the rules, without those of examples. */
  readonly ruleDiagnostics: () => readonly Diagnostic[] = once(() =>
    withoutColumnFloods(
      inReadingOrder(
        withoutEchoesOfSplits([...this.layered.diagnostics, ...this.checked.diagnostics]),
      ),
    ),
  );

  private readonly allDiagnostics = once(() =>
    inReadingOrder([
      ...this.ruleDiagnostics(),
      ...this.examples.flatMap((example) => (example.inherited ? [] : example.diagnostics)),
    ]),
  );

  /** Those of the rules and of the pack's own examples. */
  get diagnostics(): readonly Diagnostic[] {
    return this.allDiagnostics();
  }

  /** The rules have no error. An example that does not compile fails alone. */
  get runnable(): boolean {
    return this.built !== undefined || !hasErrors(this.ruleDiagnostics());
  }

  emit(output: Output, settings: Omit<EmitSettings, "output"> = {}, naming?: Naming): EmittedGame {
    if (!this.runnable) throw new Error("Rules with errors cannot be run; see their diagnostics.");
    const packs = this.layered.layers.map(({ pack }) => pack);
    return emitGame(this.checked.program, packs, { ...settings, output }, naming);
  }

  /** The game as plain data, for a cache or a worker. */
  readonly source: () => LiveSource = once(() => this.sourceOf(false));

  readonly game: () => Game = once(() => this.built ?? loadGame(this.source()));

  /** The same game, slower, and able to say how it came by each value. */
  readonly explainingGame: () => Game = once(() => loadGame(this.sourceOf(true)));

  /** The same game in less code, which no formula can be compiled against. */
  closedSource(): LiveSource {
    const script = new Script();
    const naming = new TerseNaming(this.checked.program);
    return script.game(this.emit(script, {}, naming), { isClosed: true });
  }

  /** The same game, marking in its `ran` each line of these rules that runs. */
  watching(): { source: LiveSource; rules: WatchedRule[] } {
    const script = new Script();
    const emitted = this.emit(script, { watching: true });
    return { rules: watchedRules(emitted.emitter), source: script.game(emitted) };
  }

  formula(text: string, settings?: QuerySettings): CompiledQuery {
    return compileFormula(this.host, text, settings);
  }

  statements(text: string, settings?: QuerySettings): CompiledQuery {
    return compileStatements(this.host, text, settings);
  }

  /** A checked formula, such as one that prose quotes. With `owner`, it is run on one of its entries. */
  expression(expression: Expression, owner?: Kind): Query | undefined {
    return compileExpression(this.host, expression, owner);
  }

  private sourceOf(explaining: boolean): LiveSource {
    return this.keep(explaining ? "explaining source" : "source", () => {
      const script = new Script();
      return script.game(this.emit(script, { explaining }));
    });
  }

  private exampleUnit(layered: LayeredExample): ExampleUnit {
    const { title, span } = layered.declaration;
    const checked = once(() => this.checked.example(layered));
    const source = (): LiveSource | undefined => {
      const { example, diagnostics } = checked();
      if (!this.runnable || hasErrors(diagnostics)) return undefined;
      return emitExample(this.host.target(false), example);
    };
    return {
      title,
      pack: span.file.pack,
      headings: layered.headings,
      span,
      inherited: span.file.pack !== this.pack.name,
      get diagnostics() {
        return withoutEchoesOfSplits(checked().diagnostics);
      },
      get references() {
        return checked().references;
      },
      source,
      load: () => {
        const emitted = source();
        return emitted && loadQuery<CompiledExample>(this.game(), emitted);
      },
    };
  }
}

export function compile(pack: Pack, settings: CompileSettings = {}): Compilation {
  return new Compilation(pack, settings);
}
