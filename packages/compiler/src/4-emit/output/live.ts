/** Puts generated code together as one script, for the engine to evaluate at once. */
import type { LiveSource } from "@houserule/engine/live";
import { remembered } from "../../collections.ts";
import { ORDERED_MODULES, type Output, type Part } from "../code/parts.ts";
import { column } from "../code/text.ts";
import type { EmittedGame } from "../emit-game.ts";
import type { Emitter } from "../emitter.ts";
import { namesOf } from "../scope.ts";

type Runnable = Exclude<Part, { is: "interface" | "type" }>;

/**
 * Until it is joined, code is a tree of small strings, and to compile a function V8 takes some fifty
 * times the size of its text. So large games are written, and run as they load, in batches.
 */
const BATCH = 200;

function javaScriptOf(part: Runnable): string {
  switch (part.is) {
    case "function":
      return `function ${part.name}(${namesOf(part.parameters).join(", ")}) {\n${part.body.join("\n")}\n}\n`;
    case "constant":
      return `const ${part.name} = ${part.value};\n`;
    case "class":
      return `class ${part.name} extends Sheet {\n${part.properties.map(({ name, value }) => `${name} = ${value};\n`).join("")}}\n`;
    case "statement":
      return `${part.code}\n`;
  }
}

class Section {
  private readonly batches: string[] = [];
  private readonly latest: string[] = [];
  private readonly wrap: (batch: string) => string;

  constructor(wrap: (batch: string) => string = String) {
    this.wrap = wrap;
  }

  add(code: string): void {
    if (this.latest.push(code) === BATCH)
      this.batches.push(this.wrap(this.latest.splice(0).join("")));
  }

  get pieces(): string[] {
    return this.batches.concat(this.latest);
  }
}

export class Script implements Output {
  /** Functions may come in any order; what runs as it loads may not. */
  private readonly sections = new Map([
    ["data", new Section((batch) => `${this.apart(batch)};\n`)],
  ]);
  private readonly names: string[] = [];
  private functionsApart = 0;

  add(module: string, part: Part): void {
    if (part.is === "interface" || part.is === "type") return;
    this.section(part.is === "function" ? "functions" : module).add(javaScriptOf(part));
    // A query makes its own `$` constants.
    if (part.is !== "statement" && !part.name.startsWith("$")) this.names.push(part.name);
  }

  list(items: readonly string[]): string {
    if (items.length <= BATCH) return column(items);
    const batches = Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
      column(items.slice(index * BATCH, (index + 1) * BATCH)),
    );
    return `${column(batches.map((batch) => this.apart(`return ${batch};`)))}.flat()`;
  }

  /** No query can be compiled against a closed game, which keeps its names to itself. */
  game({ emitter, description }: EmittedGame, { isClosed = false } = {}): LiveSource {
    // Naming them in a closure keeps them off the stack, which 100,000 entries would overflow.
    const scope = isClosed ? "{}" : `(() => ({ ${this.names.join(", ")} }))()`;
    return this.source(emitter, `const scope = ${scope};\nreturn ${description};`);
  }

  /** `ending` returns the value that the script gives. */
  source({ sites }: Emitter, ending: string): LiveSource {
    const order = new Set<string>([...ORDERED_MODULES, ...this.sections.keys()]);
    const pieces = [...order].flatMap((name) => this.sections.get(name)?.pieces ?? []);
    // Unlike `join`, this copies nothing until the code is loaded.
    return { code: pieces.reduce((code, piece) => code + piece, "") + ending, sites };
  }

  private section(name: string): Section {
    return remembered(this.sections, name, () => new Section());
  }

  /** Makes a function of some code, and gives its call. */
  private apart(body: string): string {
    const name = `$$batch${++this.functionsApart}`;
    this.section("functions").add(`function ${name}() {\n${body}\n}\n`);
    return `${name}()`;
  }
}
