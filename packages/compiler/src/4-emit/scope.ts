import type { Expression, Instruction, Local } from "../3-check/code.ts";
import type { Field, Kind } from "../3-check/program.ts";
import { camelCase, Namespace } from "./code/identifiers.ts";
import type { Typed } from "./code/parts.ts";
import { subjectType } from "./code/types.ts";
import type { Emitter } from "./emitter.ts";
import type { FramePlan } from "./rules/frames.ts";
import type { KeptLets } from "./rules/kept-lets.ts";

export const TABLE: Typed = { name: "table", type: "Table" };

/** How `stop` and `result` leave the body that they stand in. */
export interface Exits {
  readonly stop: string;
  result(value: string): string;
}

export const RETURNING: Exits = { stop: "return;", result: (value) => `return ${value};` };

const NONE_HOISTED: ReadonlyMap<Local, Field> = new Map();

/** What the code inside one generated function can refer to. */
export class Scope {
  readonly emitter: Emitter;
  /** The kind or sheet whose field or action this is. */
  readonly #owner: Kind | undefined;
  /** What `this` is; undefined where there is neither an entry nor a sheet. */
  self: "me" | "self" | undefined;
  /** Whether `me` is a sheet here. */
  hasMe: boolean;
  exits: Exits = RETURNING;
  /** In an encounter: the sheet that fights, and the code for the one whose turn it is. */
  fighters: Kind | undefined;
  turnTaker = "null";
  frames: FramePlan | undefined;
  /** In the body of an action whose hooks read its `let`s. */
  kept: KeptLets | undefined;
  /** An encounter's `let`s that outlive a turn, and the fields of its state that keep them. */
  hoisted = NONE_HOISTED;
  mergePoints = 0;
  /** The variables that say how far the enclosing loops have come. */
  readonly loopState: string[] = [];
  /** The roll of the comparison being written, and the parameter that stands for its total. */
  tested: { readonly roll: Expression; readonly total: string } | undefined;
  // Most functions are one formula, with no use for any of these.
  #merges: Map<Instruction, readonly Local[]> | undefined;
  #names: Map<Local, string> | undefined;
  #namespace: Namespace | undefined;

  constructor(emitter: Emitter, owner?: Kind) {
    this.emitter = emitter;
    this.#owner = owner;
    this.self = owner && (owner.is === "sheet" ? "me" : "self");
    this.hasMe = owner?.is === "sheet";
  }

  /** For exact odds: the lines before which paths merge, with the locals that still matter there. */
  get merges(): Map<Instruction, readonly Local[]> {
    return (this.#merges ??= new Map());
  }

  name(local: Local): string {
    return this.#names?.get(local) ?? this.bind(local, this.fresh(local.name));
  }

  /** Makes a local stand for some other code, such as a property. */
  bind(local: Local, code: string): string {
    this.#names ??= new Map();
    this.#names.set(local, code);
    return code;
  }

  fresh(name: string): string {
    const wanted = camelCase(name);
    const { naming } = this.emitter;
    this.#namespace ??= new Namespace((identifier) => !naming.isFreeForLocal(identifier));
    return this.#namespace.claim(naming.isFreeForLocal(wanted) ? wanted : `${wanted}_`);
  }

  /** `table`, the sheet or entry if there is one, and then the rule's own parameters. */
  signature(parameters: readonly Local[] = []): Typed[] {
    const { emitter } = this;
    const owner = this.#owner;
    const subject = owner && {
      name: owner.is === "sheet" ? "me" : "self",
      type: subjectType(emitter.naming, owner),
    };
    const own = parameters.map((local) => ({
      name: this.name(local),
      type: emitter.type(local.type),
    }));
    return (subject ? [TABLE, subject] : [TABLE]).concat(own);
  }
}

export function namesOf(parameters: readonly Typed[]): string[] {
  return parameters.map(({ name }) => name);
}
