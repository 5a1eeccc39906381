import type { Grid, LookupDeclaration, Name, Row, Value } from "../1-parse/syntax.ts";
import { revise } from "./as-before.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import { registerOf } from "./definitions.ts";
import type { Claim } from "./duplicates.ts";
import {
  descriptionOf,
  latest,
  overrules,
  reportDispute,
  Stage,
  settle,
  type Write,
} from "./history.ts";
import type { Renamed } from "./layered.ts";
import { gridInFile, plainGrid, withKeys } from "./lookup-grids.ts";
import { tidied } from "./rows.ts";
import type { Thing } from "./thing.ts";
import { rowsUnder } from "./unheaded.ts";

/** All that was written for one key. */
interface RowHistory {
  /** Without a value, a removal. */
  readonly rows: Write<Row | undefined>[];
  readonly cells: Write<Value>[][];
}

export function layerLookups(context: Context): Claim<Renamed<LookupDeclaration>>[] {
  const register = registerOf(context, "lookup", (line) =>
    line.is === "lookup" ? line : undefined,
  );
  return register.standing().flatMap((thing) => {
    const lookup = thing.original.value;
    const writes = thing.writes.flatMap((write) => gridsOf(context, write));
    const declared = writes.find(({ stage }) => stage === Stage.declared)?.value;
    if (declared === undefined) return [];
    const { header } = declared;
    const rows = writes.length > 1 ? new Rows(context, thing, header).fold(writes) : declared.rows;
    // A file's header states no types, so those under the declaration do.
    const columnTypes = header.map(
      ({ key }, column) =>
        lookup.columnTypes?.[
          lookup.path === undefined ? column : lookup.header.findIndex((each) => each.key === key)
        ],
    );
    const keyed = withKeys({ ...lookup, header, columnTypes, rows });
    return register.claim(thing, { ...keyed, ...descriptionOf(thing.writes), ...thing.names() });
  });
}

/** What a declaration or change holds. The rows under `from "…"` are a change to those of the file. */
function gridsOf(context: Context, write: Write<LookupDeclaration>): Write<Grid>[] {
  const { value: lookup, stage } = write;
  if (lookup.path === undefined) {
    const value =
      stage === Stage.declared
        ? plainGrid(context, lookup)
        : { ...lookup, header: tidied(lookup.header) };
    return [{ ...write, value }];
  }
  const grid = gridInFile(context, lookup, lookup.path);
  if (grid === undefined) return [];
  const corrections = lookup.rows.length > 0 ? [{ ...write, stage: Stage.changed }] : [];
  return [{ ...write, value: plainGrid(context, grid) }, ...corrections];
}

/** Folds the changes to a lookup into its rows. Rival layers may change different cells of one. */
class Rows {
  readonly #context: Context;
  readonly #thing: Thing<LookupDeclaration>;
  readonly #header: readonly Name[];
  readonly #histories: RowHistory[] = [];
  readonly #byKey = new Map<string, RowHistory>();

  constructor(context: Context, thing: Thing<LookupDeclaration>, header: readonly Name[]) {
    this.#context = context;
    this.#thing = thing;
    this.#header = header;
  }

  fold(writes: readonly Write<Grid>[]): Row[] {
    const order = ["remove", "new", undefined];
    const { layers } = this.#context;
    const edits = writes.flatMap((write) => {
      const { rows, columns } = this.#aligned(write);
      return rows.map((row) => {
        const edit = write.stage === Stage.declared ? "new" : row.edit;
        const stage = write.stage !== Stage.declared && edit === "new" ? Stage.added : write.stage;
        const step = write.stage === Stage.declared ? -1 : order.indexOf(edit);
        return { ...write, stage, span: row.span, value: row, edit, columns, step };
      });
    });
    edits.sort((a, b) => layers.indexOf(a.layer) - layers.indexOf(b.layer) || a.step - b.step);
    for (const { edit, columns, ...write } of edits) this.#apply(write, edit, columns);
    return this.#histories.flatMap((history) => this.#rowOf(history) ?? []);
  }

  /** A change's rows, and where their cells belong. It may give some columns, or no header. */
  #aligned({ value: grid, stage }: Write<Grid>): { rows: readonly Row[]; columns: number[] } {
    const all = this.#header.map((_, column) => column);
    if (stage === Stage.declared) return { rows: grid.rows, columns: all };
    const titles = this.#header.map(({ key }) => key);
    const columns = grid.header.map(({ key }) => titles.indexOf(key));
    if (columns.every((column) => column < 0) && [0, all.length].includes(columns.length))
      return { rows: rowsUnder(this.#context, this.#header, grid), columns: all };
    const stranger = grid.header.find(
      (_, at) => (at === 0) !== (columns[at] === 0) || columns[at] === -1,
    );
    if (stranger === undefined) return { rows: grid.rows, columns };
    const details = {
      lookup: this.#thing.name.text,
      headers: this.#header.map(({ text }) => text),
    };
    const { extras } = this.#context.suggest(stranger, () => this.#header);
    this.#context.report("lookup-columns-differ", stranger.span, details, extras);
    return { rows: [], columns };
  }

  #apply(write: Write<Row>, edit: Row["edit"], columns: readonly number[]): void {
    const context = this.#context;
    const { layer, stage, span, value: row } = write;
    const [keyCell] = row.cells;
    if (keyCell === undefined) return;
    const key = this.#keyOf(keyCell);
    let history = this.#byKey.get(key);
    const viewer = { layer, stage: Math.max(stage, Stage.changed) + Number(edit === "new") };
    // A row that both packs of an `over` add is the upper one's.
    const known = history?.rows.filter((each) => edit !== "new" || !overrules(layer, each));
    const earlier = latest(known ?? [], viewer).find(({ value }) => value);
    const details = { lookup: this.#thing.name.text, key: keyCell.text };

    if (edit !== "new" && earlier === undefined) {
      if (!context.incomplete) context.report("row-matches-nothing", keyCell.span, details);
      return;
    }
    if (edit === "new" && earlier && stage !== Stage.declared) {
      const related = [{ span: earlier.span, label: "the one it has" }];
      const owner = `lookup ${details.lookup}`;
      context.report("new-but-exists", span, { owner, name: keyCell.text }, { related });
      return;
    }
    // A key that one declaration gives twice stays twice, for the checker to report.
    if (history === undefined || (edit === "new" && earlier)) {
      history = { rows: [], cells: this.#header.map(() => []) };
      this.#histories.push(history);
      this.#byKey.set(key, history);
    }
    if (edit === "new" && history.rows.at(-1)?.layer === layer) history.rows.pop();
    history.rows.push(edit === "remove" ? { ...write, value: undefined } : write);
    if (edit === "remove") return;

    for (const [column, cells] of history.cells.entries()) {
      const cell = row.cells[columns.indexOf(column)];
      if (edit === "new") {
        const value = cell ?? { text: "", span: keyCell.span };
        cells.push({ layer, stage, span: value.span, value });
      } else if (cell && cell.text !== "" && column > 0) {
        cells.push({
          layer,
          stage,
          span: cell.span,
          value: this.#revised(cell, latest(cells, write)),
        });
      }
    }
  }

  #revised(cell: Value, earlier: readonly Write<Value>[]): Value {
    const lineOf = (value: Value) =>
      ({ is: "value", span: value.span, name: this.#thing.name, value }) as const;
    const before = earlier.map(({ span, value }) => ({ span, value: lineOf(value) }));
    return revise(this.#context, lineOf(cell), before).value;
  }

  #keyOf(cell: Value): string {
    const range = nameIn(cell)
      .text.replace(/\s+/g, "")
      .replace(/(\d)to/i, "$1-");
    return /^[-+]?\d/.test(range) ? range.toLowerCase() : this.#context.spellings.of(nameIn(cell));
  }

  #rowOf({ rows, cells }: RowHistory): Row | undefined {
    const heads = latest(rows);
    const kept = heads.find(({ value }) => value);
    if (kept?.value === undefined) return undefined;
    const describe = () => `row ${kept.value?.cells[0]?.text} of lookup ${this.#thing.name.text}`;
    const removal = heads.find(({ value }) => value === undefined);
    if (removal) reportDispute(this.#context, describe(), removal, kept);
    const [keys = [], ...results] = cells;
    const settled = results.map((writes) => settle(this.#context, writes, describe));
    return {
      span: kept.span,
      cells: [keys.at(-1), ...settled].flatMap((cell) => cell?.value ?? []),
    };
  }
}
