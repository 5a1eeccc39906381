import type { Diagnostic } from "@houserule/compiler";
import { PackCache } from "./cache.ts";
import type { Rules } from "./rules.ts";

/** Every error and warning. For a pack that was checked before, no compiler is loaded. */
export async function diagnosticsOf(rules: Rules): Promise<readonly Diagnostic[]> {
  // An option can make an entry illegal.
  if (rules.options.length > 0) return diagnose(rules);
  const cache = new PackCache(rules.pack);
  return cache.read("diagnostics") ?? cache.write("diagnostics", await diagnose(rules));
}

async function diagnose(rules: Rules): Promise<readonly Diagnostic[]> {
  const { compile } = await import("@houserule/compiler");
  const { illegalEntries } = await import("@houserule/packs/legality");
  const compilation = compile(rules.pack);
  if (!compilation.runnable) return compilation.diagnostics;
  const settings = await rules.tableSettings(compilation.game());
  return [...compilation.diagnostics, ...illegalEntries(compilation, settings)];
}
