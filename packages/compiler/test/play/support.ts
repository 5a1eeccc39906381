import { Table } from "@houserule/engine";
import { compile, renderDiagnostic } from "../../src/index.ts";
import { packOf } from "../support/packs.ts";

function clean({ diagnostics }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(errors.map((error) => renderDiagnostic(error)).join("\n"));
}

/** Compiles rules that must be free of errors, and sets a table for them. */
export function open(text, { explaining = false, uses = {}, ...settings } = {}) {
  const compilation = compile(packOf(text, uses));
  clean(compilation);
  const game = explaining ? compilation.explainingGame() : compilation.game();
  const table = new Table(game, settings);
  const query = (compiled) => {
    clean(compiled);
    return compiled.query;
  };
  const formula = (typed) => query(compilation.formula(typed, { explaining }));
  return {
    compilation,
    game,
    table,
    formula,
    value: (typed) => table.run(formula(typed)),
    run: (typed) => table.run(query(compilation.statements(typed, { explaining }))),
  };
}
