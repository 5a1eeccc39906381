import { problemsOf, readField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import { type ActionInfo, call, type ParameterInfo } from "../game.ts";
import type { Table } from "../play/table.ts";
import { permits } from "../runtime/hooks.ts";
import { Sheet } from "../values/sheet.ts";
import { toJson } from "../values/show.ts";
import { isList, itemType, required, type Value, type ValueType } from "../values/value.ts";
import { fromData } from "./data.ts";

type Signature = (...parameters: never[]) => unknown;

/** What a generated package says of one of its sheets. */
export interface SheetNames {
  /** What each stored field can be set to. */
  readonly stored: object;
  /** Each field as a function of its parameters. */
  readonly fields: object;
  readonly actions: object;
}

type ParametersOf<F> = F extends (...parameters: infer P) => unknown ? P : never;
type ResultOf<F> = F extends Signature ? ReturnType<F> : never;

/** Each field that takes no parameters. */
export type Values<Names extends SheetNames> = {
  [Field in keyof Names["fields"] as Names["fields"][Field] extends () => unknown
    ? Field
    : never]: ResultOf<Names["fields"][Field]>;
};

/** A sheet as a program sees it: fields, actions and entries go by the names in the rules. */
export class Handle<Names extends SheetNames = SheetNames> {
  readonly sheet: Sheet;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  get name(): string {
    return this.sheet.name;
  }

  /** The messages of the rules of legality that it breaks. */
  get problems(): readonly string[] {
    const { table } = this.sheet;
    return table.evaluate(() => problemsOf(table, this.sheet));
  }

  get<Field extends keyof Names["fields"] & string>(
    name: Field,
    ...given: ParametersOf<Names["fields"][Field]>
  ): ResultOf<Names["fields"][Field]> {
    const { sheet } = this;
    const { table } = sheet;
    const field = table.catalogue.field(sheet.kind, name);
    const value = table.evaluate(() =>
      readField(table, sheet, field, taken(table, field.parameters, given)),
    );
    return shown(value, field.type) as ResultOf<Names["fields"][Field]>;
  }

  values(): Values<Names> {
    return this.sheet.table.evaluate(() => valuesOf(this.sheet));
  }

  /** The top of a pool. */
  top(name: keyof Names["stored"] & string): number {
    const { table, kind } = this.sheet;
    const top =
      table.catalogue.field(kind, name).top ?? fail("unknown-name", NOWHERE, "pool", name);
    return table.evaluate(() => readField(table, this.sheet, top) as number);
  }

  set<Field extends keyof Names["stored"] & string>(
    name: Field,
    value: Names["stored"][Field],
  ): void {
    const { table, kind } = this.sheet;
    const { storage, type } = table.catalogue.storedField(kind, name);
    table.attempt(() => call(storage.set, table, this.sheet, valueFrom(table, value, type)));
  }

  /** Runs an action whole or not at all. A failed `require` throws a `Refusal`. */
  do<Action extends keyof Names["actions"] & string>(
    name: Action,
    ...given: ParametersOf<Names["actions"][Action]>
  ): ResultOf<Names["actions"][Action]> {
    const { table } = this.sheet;
    const { run, parameters, result } = this.action(name);
    const value = table.attempt(() =>
      call(run, table, this.sheet, ...taken(table, parameters, given)),
    );
    return (result && shown(value ?? null, result)) as ResultOf<Names["actions"][Action]>;
  }

  /** Whether the action's opening `require` lines would let it start. */
  allowed<Action extends keyof Names["actions"] & string>(
    name: Action,
    ...given: ParametersOf<Names["actions"][Action]>
  ): boolean {
    const { table } = this.sheet;
    const { allowed, parameters } = this.action(name);
    if (allowed === undefined) return true;
    const values = taken(table, parameters, given);
    return table.evaluate(() => permits(() => call(allowed, table, this.sheet, ...values)));
  }

  private action(name: string): ActionInfo {
    const { table, kind } = this.sheet;
    const action = table.catalogue.kind(kind).actions.find(name);
    return action ?? fail("unknown-name", NOWHERE, `action of ${kind.name}`, name);
  }
}

const handles = new WeakMap<Sheet, Handle>();

/** One handle for each sheet, so that handles compare as their sheets do. */
export function handleOf<Names extends SheetNames>(sheet: Sheet): Handle<Names> {
  const handle = handles.get(sheet) ?? new Handle(sheet);
  handles.set(sheet, handle);
  return handle as Handle<Names>;
}

export function valuesOf<Names extends SheetNames>(sheet: Sheet): Values<Names> {
  const { table, kind } = sheet;
  const values = kind.sheet ? call(kind.sheet.values, table, sheet) : {};
  for (const { name, type } of table.catalogue.kind(kind).composite) {
    values[name] = shown(values[name] as Value, type);
  }
  return values as Values<Names>;
}

function sheetOf(reference: unknown): Sheet | undefined {
  return reference instanceof Handle ? reference.sheet : undefined;
}

export function valueFrom(table: Table, data: unknown, type: ValueType): Value {
  return fromData(table, data, type, sheetOf);
}

function taken(
  table: Table,
  parameters: readonly ParameterInfo[] = [],
  given: readonly unknown[] = [],
): Value[] {
  return parameters.map(({ type }, place) => valueFrom(table, given[place], type));
}

function shown(value: Value, type: ValueType): unknown {
  if (typeof value !== "object") return value;
  if (value instanceof Sheet) return handleOf(value);
  return isList(value) && required(type).is === "list"
    ? value.map((item) => shown(item, itemType(type)))
    : toJson(value, type);
}
