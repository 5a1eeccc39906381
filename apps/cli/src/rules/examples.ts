import type { ExampleUnit } from "@houserule/compiler";
import type { CompiledExample } from "@houserule/engine";
import { type LiveSource, loadQuery } from "@houserule/engine/live";
import { PackCache } from "./cache.ts";
import type { Rules } from "./rules.ts";

export type Example = Omit<ExampleUnit, "references" | "source">;

/** An example as plain data. */
type Compiled = Omit<Example, "load"> & { readonly code: LiveSource | undefined };

/** Their code is kept, never their outcomes. Unless `all` will be run, each is compiled as it is loaded. */
export async function examplesOf(rules: Rules, all: boolean): Promise<readonly Example[]> {
  const cache = new PackCache(rules.pack);
  let compiled = cache.read<Compiled[]>("examples");
  if (compiled === undefined) {
    const { examples } = await rules.compilation();
    if (!all) return examples;
    compiled = cache.write("examples", examples.map(asData));
  }
  const game = await rules.game();
  return compiled.map(({ code, ...example }) => ({
    ...example,
    load: () => code && loadQuery<CompiledExample>(game, code),
  }));
}

function asData(example: ExampleUnit): Compiled {
  const { title, pack, headings, span, inherited, diagnostics } = example;
  return { title, pack, headings, span, inherited, diagnostics, code: example.source() };
}
