import type { Cell, Grid, Row } from "@houserule/project/editing";
import { capitalised, counted } from "@houserule/text";
import { ArrowDown, ArrowUp, ListFilter } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { useFirst } from "../../ui/first.tsx";
import { Scroller } from "../../ui/parts.tsx";
import { filterOf } from "./filter.ts";

/** A table of thousands of rows is shown a part at a time. */
const PAGE = 300;
const BLANK = new Set(["", "none"]);
const FEW_ROWS = 3;
const MOST_SUGGESTED = 30;
const LONG_TEXT = 40;
const collator = new Intl.Collator(undefined, { numeric: true });

function cellAt(row: Row, column: number): Cell {
  return row.cells[column - 1] ?? { shown: row.name };
}

function compare(a: Cell, b: Cell): number {
  return a.order !== undefined && b.order !== undefined
    ? a.order - b.order
    : collator.compare(a.shown, b.shown);
}

function sorted(rows: readonly Row[], column: number, direction: number): Row[] {
  const blank = (row: Row): number => Number(BLANK.has(cellAt(row, column).shown));
  return rows.toSorted(
    (a, b) => blank(a) - blank(b) || direction * compare(cellAt(a, column), cellAt(b, column)),
  );
}

interface GridProps {
  readonly label: string;
  readonly grid: Grid;
  readonly class?: string;
  readonly nameOf: (row: Row) => ComponentChildren;
  readonly toolsOf?: ((row: Row) => ComponentChildren) | undefined;
}

export function SortableGrid({ label, grid, class: look = "", nameOf, toolsOf }: GridProps): VNode {
  const [sort, setSort] = useState<{ column: number; direction: number }>();
  /** By header. Undefined while the filters are put away. */
  const [filters, setFilters] = useState<ReadonlyMap<string, string>>();
  const columns = grid.headers.map((_, column) => grid.rows.map((row) => cellAt(row, column)));
  const tests = grid.headers.map((header, at) =>
    filterOf(filters?.get(header) ?? "", columns[at] ?? []),
  );
  const kept = grid.rows.filter((row) => tests.every((passes, at) => passes(cellAt(row, at))));
  const rows = sort ? sorted(kept, sort.column, sort.direction) : kept;
  const [shown, more] = useFirst(rows, PAGE);
  const looks = columns.map((column) => {
    const cells = column.filter((cell) => !BLANK.has(cell.shown));
    if (cells.length > 0 && cells.every(({ order }) => order !== undefined)) return "number";
    return cells.some((cell) => cell.shown.length > LONG_TEXT) ? "long" : undefined;
  });
  return (
    <div class="stack tight">
      <div class="row">
        {(filters || grid.rows.length > FEW_ROWS) && (
          <Button
            quiet
            small
            class="screen-only"
            icon={ListFilter}
            label={filters ? "Clear the filters" : "Filter columns"}
            unseen={`of ${label}`}
            onClick={() => setFilters(filters ? undefined : new Map())}
          />
        )}
        <p class="soft small" role="status">
          {kept.length < grid.rows.length
            ? `${kept.length} of ${counted(grid.rows.length, "row")}`
            : filters && "Type words, a number, or such as >5, <=1d8 or <>none."}
        </p>
      </div>
      <Scroller label={label}>
        <table class={`book-table grid ${look}`}>
          <thead>
            <tr data-repeats>
              {grid.headers.map((header, column) => {
                const direction = sort?.column === column ? sort.direction : 0;
                const order =
                  direction === 0 ? undefined : direction > 0 ? "ascending" : "descending";
                return (
                  <th key={header} scope="col" class={looks[column]} aria-sort={order}>
                    <button
                      type="button"
                      onClick={() => setSort({ column, direction: -direction || 1 })}
                    >
                      {capitalised(header)}
                      {order && (direction > 0 ? <ArrowUp /> : <ArrowDown />)}
                    </button>
                  </th>
                );
              })}
              {toolsOf && <td class="screen-only" />}
            </tr>
            {filters && (
              <tr class="filters screen-only">
                {grid.headers.map((header, at) => (
                  <td key={header}>
                    <ColumnFilter
                      header={header}
                      cells={columns[at] ?? []}
                      value={filters.get(header) ?? ""}
                      onChange={(typed) => setFilters(new Map(filters).set(header, typed))}
                    />
                  </td>
                ))}
                {toolsOf && <td />}
              </tr>
            )}
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.name}>
                <th scope="row">
                  {nameOf(row)} {row.houseRuled && <span class="tag changed">house rule</span>}
                </th>
                {row.cells.map((cell, at) => (
                  <td key={grid.headers[at + 1]} class={looks[at + 1]}>
                    {BLANK.has(cell.shown) ? <span class="soft">–</span> : cell.shown}
                  </td>
                ))}
                {toolsOf && <td class="number screen-only">{toolsOf(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </div>
  );
}

interface ColumnFilterProps {
  readonly header: string;
  readonly cells: readonly Cell[];
  readonly value: string;
  readonly onChange: (typed: string) => void;
}

function ColumnFilter({ header, cells, value, onChange }: ColumnFilterProps): VNode {
  const list = useId();
  const values = [...new Set(cells.map(({ shown }) => shown))].filter(
    (each) => each.length <= LONG_TEXT,
  );
  return (
    <>
      <input
        aria-label={`Filter by ${header}`}
        size={1}
        list={list}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        {values.length <= MOST_SUGGESTED &&
          values.sort(collator.compare).map((each) => (
            <option key={each} value={`=${each}`}>
              {each}
            </option>
          ))}
      </datalist>
    </>
  );
}
