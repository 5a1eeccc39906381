import { type Compilation, type Diagnostic, diagnostic } from "@houserule/compiler";
import { Fault, Table, type TableSettings } from "@houserule/engine";
import { problemsWith } from "./describe.ts";

/** A warning for each of the `problems` of a runnable game's entries and ready-made sheets. */
export function illegalEntries(compilation: Compilation, settings?: TableSettings): Diagnostic[] {
  const game = compilation.game();
  let table: Table;
  try {
    table = new Table(game, settings);
  } catch (thrown) {
    // An option that cannot be worked out is reported by whatever uses the game.
    if (thrown instanceof Fault) return [];
    throw thrown;
  }
  return compilation.checked.program.entries.flatMap(({ id, name, span }) =>
    problemsWith(table, () => table.subject(table.catalogue.entry(id))).map((problem) =>
      diagnostic("illegal-entry", span, { name, problem }),
    ),
  );
}
