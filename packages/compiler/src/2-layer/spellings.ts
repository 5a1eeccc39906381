import type { Name } from "../1-parse/syntax.ts";
import { remembered } from "../collections.ts";
import type { Context } from "./context.ts";
import { viewOf } from "./history.ts";
import type { Layer } from "./layered.ts";
import type { Named, Thing } from "./thing.ts";

/** The things of one sort, by their names. */
interface Names {
  bearersOf(name: Name): readonly Thing<Named>[];
  find(target: { readonly name: Name }, layer: Layer): readonly Thing<Named>[];
}

/**
 * Names that a `rename` or an `also called` ties together. Without types, a name in a formula
 * cannot be resolved, so two are taken to be the same if anything is called both where they stand.
 */
export class Spellings {
  /** Each has all its names by the time that any are compared. */
  readonly registers: Names[] = [];
  readonly #context: Context;
  readonly #tied = new Set<string>();
  readonly #untraced: Name[] = [];
  readonly #firstUses = new Map<Thing<Named>, string>();
  readonly #towardsRoot = new Map<string, string>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Notes the names of something that has several. Any other name is only itself. */
  tie(...names: Name[]): void {
    this.#untraced.push(...names.filter(({ key }) => !this.#tied.has(key)));
    for (const { key } of names) this.#tied.add(key);
  }

  /** The same for all the spellings of a name. */
  of(name: Name): string {
    if (!this.#tied.has(name.key)) return name.key;
    for (const untraced of this.#untraced.splice(0)) this.#trace(untraced);
    const context = this.#context;
    return this.#rootOf(useOf(name, name.isFinal ? context.top : context.layerOf(name.span)));
  }

  #trace(name: Name): void {
    const { layers, top } = this.#context;
    for (const register of this.registers) {
      const bearers = register.bearersOf(name);
      if (bearers.length === 0) continue;
      const atLast = meaningIn(register, name, top);
      for (const layer of layers) {
        const [use, meant] = [useOf(name, layer), meaningIn(register, name, layer)];
        // What is removed may have been declared afresh.
        const isLost = meant.every((thing) => thing.removal());
        const others = atLast.length > 0 ? atLast : bearers;
        for (const thing of isLost ? [...meant, ...others] : meant)
          this.#join(
            use,
            remembered(this.#firstUses, thing, () => use),
          );
      }
    }
  }

  #join(a: string, b: string): void {
    const [from, to] = [this.#rootOf(a), this.#rootOf(b)];
    if (from !== to) this.#towardsRoot.set(from, to);
  }

  #rootOf(use: string): string {
    let root = use;
    for (let next = this.#towardsRoot.get(root); next; next = this.#towardsRoot.get(root)) {
      root = next;
    }
    return root;
  }

  /** The same for two pieces of syntax that differ only in layout, brackets and spellings. */
  shapeOf(syntax: unknown): string {
    return JSON.stringify(syntax ?? null, (property, node: unknown) => {
      if (property === "span" || property === "earlier") return undefined;
      let inner = node;
      while (isBrackets(inner)) inner = inner.inner;
      return isName(inner) ? this.of(inner) : inner;
    });
  }
}

/** Namesakes may be one thing that two packs declare. Several that only once had the name are not. */
function meaningIn(register: Names, name: Name, layer: Layer): readonly Thing<Named>[] {
  const found = register.find({ name }, layer);
  const present = found.filter((thing) => thing.naming(viewOf(layer)).value.key === name.key);
  return present.length > 0 ? present : found.slice(0, 1);
}

function useOf({ key }: Name, { pack }: Layer): string {
  return `${key}\n${pack.name}`;
}

function isBrackets(node: unknown): node is { readonly inner: unknown } {
  return node instanceof Object && "inner" in node;
}

export function isName(node: unknown): node is Name {
  return node instanceof Object && "key" in node && typeof node.key === "string";
}
