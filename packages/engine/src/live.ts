/** Evaluates what the compiler has just generated. A built package has no need of this. */
import type { CompiledExample } from "./example.ts";
import type { Game, Query, Site } from "./game.ts";
import * as runtime from "./runtime/index.ts";

/** Plain data, so it can be cached or sent to a worker. It must come from the compiler alone. */
export interface LiveSource {
  readonly code: string;
  readonly sites: readonly Site[];
}

function evaluate(
  { code, sites }: LiveSource,
  scope: Game["scope"],
  mentioned: readonly string[],
): unknown {
  const from = (owner: object) => mentioned.filter((name) => Object.hasOwn(owner, name)).join(", ");
  const prelude = `"use strict"; const { ${from(runtime)} } = $runtime, { ${from(scope)} } = $scope;`;
  return new Function("$runtime", "$scope", "sites", `${prelude}\n{\n${code}\n}`)(
    runtime,
    scope,
    sites,
  );
}

export function loadGame(source: LiveSource): Game {
  return evaluate(source, {}, Object.keys(runtime)) as Game;
}

export function loadQuery<Loaded extends Query | CompiledExample = Query>(
  { scope }: Game,
  source: LiveSource,
): Loaded {
  const mentioned = new Set(source.code.match(/[\w\u0080-\uffff]+/g));
  return evaluate(source, scope, [...mentioned]) as Loaded;
}
