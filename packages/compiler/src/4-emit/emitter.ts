import type { Site } from "@houserule/engine";
import type { Kind, Program, Type } from "../3-check/program.ts";
import { remembered } from "../collections.ts";
import { lineText, positionOf, type Span } from "../source.ts";
import type { Naming } from "./code/naming.ts";
import type { Output, Routine } from "./code/parts.ts";
import { atom, type Code } from "./code/text.ts";
import { typeScriptOf } from "./code/types.ts";
import { Order } from "./odds/order.ts";

export interface EmitSettings {
  readonly output: Output;
  /** Code that tells a `Trace` of every value that it reads. It remembers nothing, and is untyped. */
  readonly explaining?: boolean | undefined;
  /** Code that marks each line as it runs. */
  readonly watching?: boolean | undefined;
  /** A query has constants and sites of its own, beside those of the game that it runs against. */
  readonly query?: boolean;
}

/** What has been generated so far, and what all generators need to know. */
export class Emitter {
  readonly program: Program;
  readonly naming: Naming;
  readonly explaining: boolean;
  readonly sites: Site[] = [];
  /** In a watching game, the sites that it marks. */
  readonly watched: Set<number> | undefined;
  readsTimeLeft = false;
  #order: Order | undefined;
  /** How many lines set a frame of their own. */
  framePoints = 0;
  readonly output: Output;
  readonly query: boolean;
  /** The sheets of which some rule asks who is present. */
  readonly gathered = new Set<Kind>();
  private readonly sitesByLine = new Map<Span["file"], Map<number, number>>();
  /** The line that was last asked for, as the next is nearly always the same. */
  private latest: (Span & { readonly site: number }) | undefined;
  private readonly constants = new Map<string, string>();
  private readonly constantCounts = new Map<string, number>();

  constructor(program: Program, settings: EmitSettings, naming: Naming) {
    this.program = program;
    this.naming = naming;
    this.explaining = settings.explaining ?? false;
    this.watched = settings.watching ? new Set() : undefined;
    this.output = settings.output;
    this.query = settings.query ?? false;
  }

  /** A query sets its own. That of the game is worked out only if something draws or rolls each. */
  get order(): Order {
    return (this.#order ??= new Order(this.query ? [] : this.program));
  }

  set order(order: Order) {
    this.#order = order;
  }

  /** Adds a function to a module, or to that of a kind, and returns its name. */
  define(home: string | Kind, routine: Routine): string {
    const module = typeof home === "string" ? home : `kinds/${this.naming.kind(home)}`;
    this.output.add(module, { is: "function", ...routine });
    return routine.name;
  }

  /** The number by which generated code refers to the line that holds a span. */
  site({ file, start }: Span): number {
    const { latest } = this;
    if (latest?.file === file && latest.start <= start && start < latest.end) return latest.site;
    const lines = remembered(this.sitesByLine, file, () => new Map<number, number>());
    const { line, column: offset } = positionOf(file, start);
    const text = lineText(file, line);
    let site = lines.get(line);
    if (site === undefined) {
      const column = text.length - text.trimStart().length + 1;
      const count = this.sites.push({ pack: file.pack, file: file.path, line, column, text });
      site = this.query ? -count : count - 1;
      lines.set(line, site);
    }
    const lineStart = start - offset + 1;
    this.latest = { file, start: lineStart, end: lineStart + text.length, site };
    return site;
  }

  /** Works a value out once, as the game loads. */
  constant(hint: string, type: string, value: string): Code {
    const key = `${type} = ${value}`;
    let name = this.constants.get(key);
    if (name === undefined) {
      const count = (this.constantCounts.get(hint) ?? 0) + 1;
      this.constantCounts.set(hint, count);
      name = `$${hint}${count > 1 ? `$${count}` : ""}`;
      this.constants.set(key, name);
      this.output.add("constants", { is: "constant", name, type, value });
    }
    return atom(name);
  }

  type(type: Type): string {
    return typeScriptOf(this.naming, type);
  }
}
