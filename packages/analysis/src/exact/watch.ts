import {
  call,
  type Entry,
  forgetCompany,
  LIFETIME,
  type Restore,
  Sheet,
  type StoredField,
  type Table,
  type TablePart,
  Undo,
} from "@houserule/engine/internal";
import { TooLarge } from "./budget.ts";
import { Cell, Ledger, type Writes } from "./cells.ts";
import { Outline } from "./outline.ts";

const SHEET_LIMIT = 200;
const CHANGE_LIMIT = 1_000_000;

/** Something that was taken for constant is not, so what has been worked out is void. */
export class Surprise {}

const ownPrototypes = new WeakSet<Sheet>();

/** Accessors go on a prototype that is the sheet's alone, where engines call them far faster. */
export function intercept(sheet: Sheet, key: string, accessors: PropertyDescriptor): void {
  if (!ownPrototypes.has(sheet)) {
    ownPrototypes.add(sheet);
    Object.setPrototypeOf(sheet, Object.create(Object.getPrototypeOf(sheet)));
  }
  Reflect.deleteProperty(sheet, key);
  Object.defineProperty(Object.getPrototypeOf(sheet), key, { ...accessors, configurable: true });
}

function setWrittenAt(cell: Cell, writtenAt: number): void {
  cell.writtenAt = writtenAt;
}

function putBack(cell: Cell, value: unknown): void {
  cell.put(value);
}

function leaveAsItIs(): void {}

/** Each sheet, followed by whether the rules reach it by name. */
type Roster = readonly (Sheet | boolean)[];

/**
 * Sees what rules read and change. Every change is noted for undoing, so it stands in for the
 * table's trail. A field counts as constant, and costs nothing, until it is first changed.
 */
export class Watch extends Undo {
  readonly ledger = new Ledger();
  /** A change is two notes. */
  protected override room = 6 * CHANGE_LIMIT;
  readonly parts: Readonly<Record<TablePart, Cell>>;
  /** Once anyone has joined or left a fight, every call is taken to depend on its sides. */
  sidesChange = false;
  /** How often changes have been taken back. */
  undoings = 0;
  private readonly table: Table;
  /** By sheet, and then by the function that puts the field back. */
  private readonly fields = new Map<Sheet, Map<unknown, Cell>>();
  private readonly fieldCells: Cell[] = [];
  private readonly variables: Cell[] = [];
  private readonly adopted = new Map<string, Sheet>();
  private roster: Roster | undefined;

  constructor(table: Table) {
    super();
    this.table = table;
    table.undo = this;
    const clock = this.cell(
      () => table.clock,
      (value) => {
        table.clock = value;
      },
    );
    const round = this.cell(
      () => table.fight?.round ?? 0,
      (value) => {
        if (table.fight) table.fight.round = value;
      },
    );
    const sheets = this.cell(
      () => this.currentRoster(),
      (roster) => this.setRoster(roster),
    );
    const sides = this.cell(
      () => table.fight?.sides ?? null,
      (value) => value && table.fight?.putSides(value),
    );
    this.parts = { clock, round, sheets, sides };
    for (const cell of this.ledger.cells) cell.id();
  }

  private cell<Held>(get: () => Held, put: (value: Held) => void): Cell {
    return new Cell(this.ledger, get, put) as Cell;
  }

  isPart({ index }: Cell): boolean {
    return index <= this.parts.sides.index;
  }

  /** State of the caller's own, which is branched and merged along with the table's. No refusal undoes it. */
  variable<Held>(initial: Held): { value: Held } {
    let held: unknown = initial;
    const cell = this.cell(
      () => held,
      (value) => {
        held = value;
      },
    );
    const write = (value: Held): void => this.write(cell, value);
    this.variables.push(cell);
    return {
      get value() {
        return cell.read() as Held;
      },
      set value(value) {
        write(value);
      },
    };
  }

  /** Of the changes since `mark`, those that outlast a refusal. */
  lastingWrites(mark: number): Writes {
    const written = this.variables.filter(({ writtenAt }) => writtenAt >= mark);
    return written.flatMap((cell) => [cell.index, cell.id()]);
  }

  override note<Target, Old>(restore: Restore<Target, Old>, target: Target, old: Old): void {
    if (target instanceof Sheet) {
      const cell = this.fields.get(target)?.get(restore) ?? this.discover(target, restore);
      // A setter fetches the old value for this note alone.
      this.ledger.reads?.count(cell, -1);
      this.markWritten(cell);
      // Time passes by writing over the lists that hold it.
      if (cell.outline) this.ledger.identities.heed(old);
    }
    super.note(restore, target, old);
  }

  override rollBack(mark: number): void {
    const lasting = this.lastingWrites(mark);
    this.rewind(mark);
    this.writeAll(lasting);
  }

  /** Takes back a whole run, the variables too. */
  rewind(mark: number): void {
    this.undoings++;
    super.rollBack(mark);
  }

  /** Cells know their writes by place in the trail, so no note may be dropped. */
  protected override makeRoom(): void {
    throw new TooLarge("Exact odds have a limit of a million changes in one outcome.");
  }

  markWritten(cell: Cell): void {
    const { mark } = this;
    super.note(setWrittenAt, cell, cell.writtenAt);
    cell.writtenAt = mark;
    cell.touched = true;
  }

  write(cell: Cell, value: unknown): void {
    this.markWritten(cell);
    super.note(putBack, cell, cell.get());
    cell.put(value);
  }

  writeAll(writes: Writes): void {
    for (let at = 0; at < writes.length; at += 2) {
      const cell = this.ledger.cells[writes[at] as number] as Cell;
      this.write(cell, cell.valueOf(writes[at + 1] as number));
    }
  }

  /** Undoes the changes since `mark`. The trail only grows, so the attempts under way stay sound. */
  cancel(mark: number): void {
    const { trail } = this;
    this.undoings++;
    for (let at = this.mark - 3; at >= mark; at -= 3) {
      (trail[at] as Restore<unknown, unknown>)(trail[at + 1], trail[at + 2]);
      trail[at] = leaveAsItIs;
    }
    super.note(leaveAsItIs, undefined, undefined);
  }

  get startOfAttempt(): number {
    return this.starts[this.open - 1] ?? 0;
  }

  /** A remembered value would hide the fields that it was worked out from. */
  forgetWorkedOut(): void {
    for (const cell of this.fieldCells) cell.put(cell.get());
    forgetCompany(this.table);
  }

  /** The same object for the same place on the table, with all of its fields written afresh. */
  adopt(blank: Sheet): Sheet {
    const { table, parts } = this;
    if (table.sheets.length >= SHEET_LIMIT) {
      throw new TooLarge(`Exact odds have a limit of ${SHEET_LIMIT} sheets on the table.`);
    }
    parts.sheets.read();
    this.markWritten(parts.sheets);
    const place = JSON.stringify([table.sheets.length, blank.kind.name, blank.id, blank.name]);
    const stored = [...table.catalogue.kind(blank.kind).stored, LIFETIME];
    const values = stored.map(({ key }) => Reflect.get(blank, key));
    const sheet = this.adopted.get(place) ?? blank;
    this.adopted.set(place, sheet);
    stored.forEach((field, at) => {
      const cell = this.fields.get(sheet)?.get(field.storage.put) ?? this.watch(sheet, field);
      this.markWritten(cell);
      super.note(putBack, cell, cell.get());
      Reflect.set(sheet, field.key, values[at]);
    });
    sheet.forget();
    return sheet;
  }

  private discover(sheet: Sheet, put: unknown): never {
    const { stored } = this.table.catalogue.kind(sheet.kind);
    const field = [...stored, LIFETIME].find(({ storage }) => storage.put === put);
    if (field === undefined) throw new Error(`${sheet.name} changed in an unknown way.`);
    this.watch(sheet, field).id();
    throw new Surprise();
  }

  private watch(sheet: Sheet, field: StoredField): Cell {
    const { ledger } = this;
    let held: unknown = Reflect.get(sheet, field.key);
    const cell = this.cell(
      () => held,
      (value) => call(field.storage.put, sheet, value),
    );
    intercept(sheet, field.key, {
      get() {
        ledger.reads?.count(cell, 1);
        return held;
      },
      set(value) {
        held = value;
      },
    });
    const isList = this.table.catalogue.kind(sheet.kind).lists.includes(field);
    // Otherwise a round's end could pass over the list without being seen to depend on it.
    if (isList || field === LIFETIME) intercept(sheet, "timed", { get: () => true, set() {} });
    if (isList && !this.table.game.readsTimeLeft)
      cell.outline = new Outline(cell as Cell<readonly Entry[] | null>) as Cell;
    this.fields.set(sheet, (this.fields.get(sheet) ?? new Map()).set(field.storage.put, cell));
    this.fieldCells.push(cell);
    return cell;
  }

  private currentRoster(): Roster {
    const { sheets, readyMade } = this.table;
    const isReady = (sheet: Sheet): boolean => readyMade.get(sheet.id) === sheet;
    const known = this.roster;
    const holds =
      known?.length === 2 * sheets.length &&
      sheets.every((sheet, at) => known[2 * at] === sheet && known[2 * at + 1] === isReady(sheet));
    if (holds) return known;
    const roster = sheets.flatMap((sheet) => [sheet, isReady(sheet)]);
    return (this.roster = this.ledger.identities.standIn(roster) as Roster);
  }

  private setRoster(roster: Roster): void {
    const { sheets, readyMade } = this.table;
    sheets.length = 0;
    readyMade.clear();
    roster.forEach((sheet, at) => {
      if (typeof sheet === "boolean") return;
      sheets.push(sheet);
      if (roster[at + 1]) readyMade.set(sheet.id, sheet);
    });
    forgetCompany(this.table);
  }
}
