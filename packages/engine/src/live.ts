/** Evaluates what the compiler has just generated. A built package has no need of this. */
import type { CompiledExample } from "./example.ts";
import type { Game, Query, Site } from "./game.ts";
import * as runtime from "./runtime/index.ts";

/** Plain data, so it can be cached or sent to a worker. It must come from the compiler alone. */
export interface LiveSource {
  readonly code: string;
  readonly sites: readonly Site[];
}

const RUNTIME_NAMES = Object.keys(runtime).join(", ");

function evaluate(
  { code, sites }: LiveSource,
  scope: Game["scope"],
  imported: readonly string[],
): unknown {
  const prelude = `"use strict"; const { ${RUNTIME_NAMES} } = $runtime, { ${imported.join(", ")} } = $scope;`;
  return new Function("$runtime", "$scope", "sites", `${prelude}\n{\n${code}\n}`)(
    runtime,
    scope,
    sites,
  );
}

export function loadGame(source: LiveSource): Game {
  return evaluate(source, {}, []) as Game;
}

export function loadQuery<Loaded extends Query | CompiledExample = Query>(
  { scope }: Game,
  source: LiveSource,
): Loaded {
  const mentioned = new Set(source.code.match(/\p{ID_Start}\p{ID_Continue}*/gu));
  return evaluate(
    source,
    scope,
    [...mentioned].filter((name) => Object.hasOwn(scope, name)),
  ) as Loaded;
}
