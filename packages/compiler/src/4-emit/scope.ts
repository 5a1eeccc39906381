import type { Expression, Instruction, Lambda, Local } from "../3-check/code.ts";
import type { Field, Kind } from "../3-check/program.ts";
import { camelCase, Namespace } from "./code/identifiers.ts";
import type { Typed } from "./code/parts.ts";
import { subjectType } from "./code/types.ts";
import type { Emitter } from "./emitter.ts";

export const TABLE: Typed = { name: "table", type: "Table" };

/** How `stop` and `result` leave the body that they stand in. */
export interface Exits {
  readonly stop: string;
  result(value: string): string;
}

export const RETURNING: Exits = { stop: "return;", result: (value) => `return ${value};` };

/** What the code inside one generated function can refer to. */
export class Scope {
  readonly emitter: Emitter;
  /** What `this` is; undefined where there is neither an entry nor a sheet. */
  self: "me" | "self" | undefined;
  /** Whether `me` is a sheet here. */
  hasMe: boolean;
  exits: Exits = RETURNING;
  inEncounter = false;
  /** An encounter's `let`s that outlive a turn, and the fields of its state that keep them. */
  hoisted: ReadonlyMap<Local, Field> = new Map();
  /** For exact odds: the lines before which paths merge, with the locals that still matter there. */
  readonly merges = new Map<Instruction, readonly Local[]>();
  mergePoints = 0;
  /** The variables that say how far the enclosing loops have come. */
  readonly loopState: string[] = [];
  /** Each `roll each` whose order does not matter, and all that is asked of a face, if known. */
  readonly unordered = new Map<Expression, Lambda | undefined>();
  /** The roll of the comparison being written, and the parameter that stands for its total. */
  tested: { readonly roll: Expression; readonly total: string } | undefined;
  private readonly names = new Map<Local, string>();
  private readonly namespace: Namespace;

  /** `owner` is the kind or sheet whose field or action this is. */
  constructor(emitter: Emitter, owner?: Kind) {
    this.emitter = emitter;
    this.self = owner && (owner.is === "sheet" ? "me" : "self");
    this.hasMe = owner?.is === "sheet";
    this.namespace = new Namespace((identifier) => !emitter.naming.isFreeForLocal(identifier));
  }

  name(local: Local): string {
    return this.names.get(local) ?? this.bind(local, this.fresh(local.name));
  }

  /** Makes a local stand for some other code, such as a property. */
  bind(local: Local, code: string): string {
    this.names.set(local, code);
    return code;
  }

  fresh(name: string): string {
    const wanted = camelCase(name);
    return this.namespace.claim(this.emitter.naming.isFreeForLocal(wanted) ? wanted : `${wanted}_`);
  }

  /** `table`, the sheet or entry if there is one, and then the rule's own parameters. */
  signature(owner: Kind | undefined, parameters: readonly Local[]): Typed[] {
    const { emitter } = this;
    const subject = owner && {
      name: owner.is === "sheet" ? "me" : "self",
      type: subjectType(emitter.naming, owner),
    };
    const own = parameters.map((local) => ({
      name: this.name(local),
      type: emitter.type(local.type),
    }));
    return subject ? [TABLE, subject, ...own] : [TABLE, ...own];
  }
}

export function namesOf(parameters: readonly Typed[]): string[] {
  return parameters.map(({ name }) => name);
}
