/** Who is where: along a line in a game whose sheets have a `place`, or on a grid with `x` and `y`. */
import {
  call,
  type FieldInfo,
  isPresent,
  required,
  type Sheet,
  type ValueType,
} from "@houserule/engine/internal";
import { describeField, isOut } from "@houserule/engine/reference";
import { certainly, type JournalEntry, type Seating } from "@houserule/packs/table";

export interface Piece {
  readonly name: string;
  readonly x: number;
  /** 0 on a line. */
  readonly y: number;
  /** How far an area reaches from there; absent for a fighter. */
  readonly radius: number | undefined;
  /** In words, as "20 to 40". */
  readonly where: string;
  /** From 1; 0 for one who is not in the fight. */
  readonly side: number;
  readonly out: boolean;
  /** Whether its place is stored, and so can be set. */
  readonly canBePlaced: boolean;
}

export interface Board {
  readonly is: "line" | "grid";
  /** Fighters, and then areas. */
  readonly pieces: readonly Piece[];
  /** The least that holds them all. */
  readonly bounds: Bounds;
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const AXES = { line: ["place"], grid: ["x", "y"] };
/** Further than any one move goes. */
const FAR = 10_000;

const FIELDS = ["place", "x", "y", "radius"];

/** Undefined while nobody has a place. */
export function boardOf(seating: Seating): Board | undefined {
  const { table, characters } = seating;
  const sheets = [...new Set([...characters.keys(), ...table.sheets.filter(isPresent)])];
  const read = sheets.map((sheet) => ({
    sheet,
    numbers: FIELDS.map((field) => numberIn(sheet, field)),
  }));
  const isGrid = read.some(({ numbers: [, x, y] }) => x !== undefined && y !== undefined);
  const all = read.flatMap(({ sheet, numbers: [place, across, down, reach] }): Piece | [] => {
    const [x, y] = isGrid ? [across, down] : [place, 0];
    if (x === undefined || y === undefined) return [];
    const side = table.fight?.sideOf(sheet) ?? 0;
    const radius = side > 0 || characters.has(sheet) ? undefined : reach;
    return {
      name: seating.nameOf(sheet),
      x,
      y,
      side,
      out: isOut(sheet),
      canBePlaced: AXES[isGrid ? "grid" : "line"].every((axis) => fieldOf(sheet, axis)?.storage),
      radius,
      where: whereIs(isGrid, x, y, radius),
    };
  });
  if (all.length === 0) return undefined;
  const ends = (axis: "x" | "y") =>
    all.flatMap(({ radius = 0, [axis]: at }) => [at - radius, at + radius]);
  const [across, down] = [ends("x"), isGrid ? ends("y") : [0]];
  return {
    is: isGrid ? "grid" : "line",
    pieces: all.toSorted((a, b) => Number(a.radius !== undefined) - Number(b.radius !== undefined)),
    bounds: {
      left: Math.min(...across),
      right: Math.max(...across),
      top: Math.min(...down),
      bottom: Math.max(...down),
    },
  };
}

/** Whether the board is worth drawing again after a command. */
export function mayHaveMoved({ command, changes, events }: JournalEntry): boolean {
  const isNewScene = command.is === "fight" || events.some(({ is }) => is === "round");
  return isNewScene || changes.some(({ field }) => FIELDS.includes(field.toLowerCase()));
}

/**
 * For a sheet whose `action move` takes a place: how far that gets it each way, as far as trying
 * tells. Undefined for one that has no such action, or no place.
 */
export function strideOf(sheet: Sheet, { is }: Board): Bounds | undefined {
  const { table, kind } = sheet;
  const move = table.catalogue.kind(kind).actions.find("move");
  const where = (): number[] => AXES[is].flatMap((axis) => numberIn(sheet, axis) ?? []);
  const start = where();
  const takesPlace = move?.parameters.every(({ type }) => type.is === "number");
  if (!move || !takesPlace || move.parameters.length !== start.length || start.length === 0)
    return undefined;
  const furthest = (axis: number, way: number): number => {
    const goal = start.map((at, each) => (each === axis ? at + way * FAR : at));
    const given = move.parameters.map(({ type }, at) =>
      Math.round((goal[at] ?? 0) * stepOf(sheet, type)),
    );
    const end = certainly(table, () => {
      call(move.run, table, sheet, ...given);
      return where();
    });
    const reached = Array.isArray(end) ? end[axis] : undefined;
    return (reached === goal[axis] ? undefined : reached) ?? start[axis] ?? 0;
  };
  return {
    left: furthest(0, -1),
    right: furthest(0, 1),
    top: furthest(1, -1),
    bottom: furthest(1, 1),
  };
}

function fieldOf({ table, kind }: Sheet, name: string): FieldInfo | undefined {
  return table.catalogue.kind(kind).fields.find(name);
}

function whereIs(isGrid: boolean, x: number, y: number, radius = 0): string {
  if (isGrid) return `${x}, ${y}${radius ? `, and ${radius} around` : ""}`;
  return radius ? `${x - radius} to ${x + radius}` : String(x);
}

function numberIn(sheet: Sheet, name: string): number | undefined {
  const field = fieldOf(sheet, name);
  if (field === undefined) return undefined;
  const [described] = describeField(sheet.table, sheet, field);
  if (typeof described?.value !== "number") return undefined;
  return described.value / stepOf(sheet, field.type);
}

/** The board counts as people type: in the unit that is declared, and not in the smallest. */
function stepOf({ table }: Sheet, type: ValueType): number {
  const held = required(type);
  const unit = "unit" in held && held.unit ? table.catalogue.units.own(held.unit) : undefined;
  return unit ? call(unit.size, table) : 1;
}
