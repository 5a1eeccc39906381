/** The `let`s that `after` hooks read. An action's body copies each into the hooks' `call`. */
import { effectsOn } from "../../3-check/applying.ts";
import type { Local } from "../../3-check/code.ts";
import type { Action, KeptLet } from "../../3-check/program.ts";
import { camelCase } from "../code/identifiers.ts";
import type { Typed } from "../code/parts.ts";
import type { Lines } from "../code/text.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";

export class KeptLets {
  /** Each is undefined until the action comes to its `let`. */
  readonly properties: Typed[] = [];
  readonly #places = new Map<Local, string>();

  constructor(emitter: Emitter, action: Action) {
    const lets = effectsOn(action).flatMap(({ rule }) => ("lets" in rule && rule.lets) || []);
    for (const { local, sources } of lets) {
      const known = sources[0] && this.#places.get(sources[0]);
      const name = `$${camelCase(local.name)}${this.properties.length + 1}`;
      if (!known) this.properties.push({ name, type: `${emitter.type(local.type)} | undefined` });
      for (const each of [local, ...sources]) this.#places.set(each, known ?? `call.${name}`);
    }
  }

  get values(): string[] {
    return this.properties.map(({ name }) => `call.${name} ?? null`);
  }

  /** What must follow a change to the local. */
  copy(scope: Scope, local: Local | undefined): Lines {
    const place = local && this.#places.get(local);
    return place ? [`${place} = ${scope.name(local)};`] : [];
  }

  /** A hook runs only if the action came to every `let` that it reads. */
  opening(scope: Scope, lets: readonly KeptLet[]): Lines {
    return lets.flatMap(({ local }) => {
      const place = this.#places.get(local);
      return [`if (${place} === undefined) return false;`, `let ${scope.name(local)} = ${place};`];
    });
  }
}
