/** Records how values are worked out. Only a game compiled to explain itself calls this. */

import { readField } from "../catalogue.ts";
import { fail } from "../faults.ts";
import type { FieldInfo, Query, Site } from "../game.ts";
import type { PlayEvent } from "../play/events.ts";
import type { Table } from "../play/table.ts";
import type { Entry } from "../values/entry.ts";
import type { Sheet } from "../values/sheet.ts";
import { type Json, show, showAs, toJson } from "../values/show.ts";
import type { Modifiable } from "../values/tally.ts";
import type { Value, ValueType } from "../values/value.ts";
import { Descent } from "./descent.ts";
import { BASE, ExplainedTally } from "./explained-tally.ts";

export interface Step {
  text: string;
  value: Json;
  /** The value in the game's words, with its unit. */
  shown: string;
  site: Site | undefined;
  /** Present on a modifier that did not count. */
  whyNot?: string;
  /** Where its own parts came from. A value met twice has them only the first time. */
  steps: Step[];
}

export interface Explanation {
  readonly value: Value;
  readonly steps: readonly Step[];
}

interface Found {
  readonly step: Step;
  readonly value: Value;
}

export class Trace {
  readonly table: Table;
  readonly steps: Step[] = [];
  private current: Pick<Step, "site" | "steps"> = { site: undefined, steps: this.steps };
  /** Fields worked out since the last change, by subject and text. */
  private known = new Map<Entry | Sheet, Map<string, Found>>();
  private knownAt = 0;
  /** A field that is explained takes several times the stack of one that is only read. */
  private readonly descent = new Descent();

  constructor(table: Table) {
    this.table = table;
  }

  /** Works something out as a step of its own, and returns both. */
  open<Result extends Value>(
    text: string | undefined,
    site: number,
    type: ValueType,
    work: () => Result,
  ): { step: Step; value: Result } {
    const place = this.table.locate(site);
    const step: Step = {
      text: text ?? place?.text.trim() ?? "",
      value: null,
      shown: "",
      site: place,
      steps: [],
    };
    const outer = this.current;
    outer.steps.push(step);
    this.current = step;
    try {
      const value = work();
      step.value = toJson(value, type);
      step.shown = showAs(this.table, value, type);
      return { step, value };
    } finally {
      this.current = outer;
    }
  }

  /** Works something out and hands back its steps without recording them. */
  aside<Result>(work: () => Result): { steps: Step[]; value: Result } {
    const { current, known } = this;
    const steps: Step[] = [];
    this.current = { site: undefined, steps };
    this.known = new Map();
    try {
      return { steps, value: work() };
    } finally {
      this.current = current;
      this.known = known;
    }
  }

  // What follows is for generated code.

  /** An option, or a formula in an action; without `text`, the line speaks for itself. */
  formula(text: string | undefined, site: number, type: ValueType, work: () => Value): Value {
    return this.open(text, site, type, work).value;
  }

  /** A function or a lookup. */
  applied(
    name: string,
    given: readonly Value[],
    site: number,
    type: ValueType,
    work: (...given: Value[]) => Value,
  ): Value {
    return this.formula(withArguments(name, given), site, type, () => work(...given));
  }

  /** Says which line gives the value now being worked out. */
  at<Result>(site: number, value: Result): Result {
    this.current.site = this.table.locate(site);
    return value;
  }

  field(subject: Entry | Sheet, name: string, given: readonly Value[], top: boolean): Value {
    const { table, known, current } = this;
    const { depth, trace } = table;
    const { step, value, isRepeat } = this.descent.call(() => {
      const outer = { known: this.known, current: this.current };
      Object.assign(this, { known, current: { site: undefined, steps: [] } });
      Object.assign(table, { depth, trace: this });
      try {
        return this.read(subject, name, given, top);
      } finally {
        Object.assign(this, outer);
        table.trace = trace;
      }
    });
    if (!isRepeat) current.steps.push(step);
    else if (!current.steps.some(({ text }) => text === step.text))
      current.steps.push({ ...step, steps: [] });
    return value;
  }

  private read(
    subject: Entry | Sheet,
    name: string,
    given: readonly Value[],
    top: boolean,
  ): Found & { isRepeat?: boolean } {
    const named = this.table.catalogue.kindOf(subject).fields.own(name);
    const field = (top ? named?.top : named) ?? fail("unknown-name", 0, "field", name);
    const text = `${subject.name}'s ${withArguments(name, given)}${top ? "'s top" : ""}`;
    const known = this.knownOf(subject);
    const earlier = given.every(isNamedFully) ? known.get(text) : undefined;
    if (earlier) return { ...earlier, isRepeat: true };
    const found = this.open(text, siteOf(subject, field), field.type, () =>
      readField(this.table, subject, field, given),
    );
    withoutLoneBase(found.step);
    known.set(text, found);
    return found;
  }

  tally<Total extends Modifiable>(
    site: number,
    type: ValueType,
    base: () => Total,
  ): ExplainedTally<Total> {
    return new ExplainedTally(this, site, type, base);
  }

  rolled({ dice, faces, total, item }: PlayEvent & { is: "roll" }, site: number): void {
    const detail = item ?? (faces.length > 1 ? faces.join(", ") : "");
    this.open(`roll ${dice}${detail && ` (${detail})`}`, site, { is: "number" }, () => total);
  }

  private knownOf(subject: Entry | Sheet): Map<string, Found> {
    if (this.knownAt !== this.table.undo.version) this.known.clear();
    this.knownAt = this.table.undo.version;
    const known = this.known.get(subject) ?? new Map();
    this.known.set(subject, known);
    return known;
  }
}

/** Where no modifier came up, the base is the whole story. */
function withoutLoneBase(step: Step): void {
  const [base, ...modifiers] = step.steps;
  if (base?.text !== BASE || modifiers.length > 0) return;
  step.site = base.site;
  step.steps = base.steps;
}

/** Two sheets may share a name, and a held entry is more than its name. */
function isNamedFully(value: Value): boolean {
  return typeof value !== "object" || value === null || ("bare" in value && value.bare === value);
}

function withArguments(name: string, given: readonly Value[]): string {
  return given.length === 0 ? name : `${name}(${given.map(show).join(", ")})`;
}

function siteOf(subject: Entry | Sheet, field: FieldInfo): number {
  const origin = field.storage?.origins?.[subject.id];
  // A sheet that is only like a ready-made one has values of its own.
  const isReadyMade = "table" in subject && subject.table.isReadyMade(subject);
  return origin !== undefined && isReadyMade ? origin : field.site;
}

/** Runs rules on a table whose game was compiled to explain itself, and says how each value came about. */
export function explaining<Result>(
  table: Table,
  work: () => Result,
): { value: Result; steps: readonly Step[] } {
  const trace = new Trace(table);
  const { events } = table;
  table.trace = trace;
  // Rolls are only taken apart while someone listens.
  table.events ??= [];
  try {
    return { value: table.attempt(work), steps: trace.steps };
  } finally {
    table.trace = null;
    table.events = events;
  }
}

export function explain(table: Table, query: Query, ...named: readonly unknown[]): Explanation {
  return explaining(table, () => table.run(query, ...named));
}

/** Every step, each before its own parts. */
export function flattenSteps(steps: readonly Step[]): (Step & { depth: number })[] {
  const flat: (Step & { depth: number })[] = [];
  const waiting = steps.map((step) => ({ ...step, depth: 0 })).reverse();
  for (let step = waiting.pop(); step !== undefined; step = waiting.pop()) {
    flat.push(step);
    for (const part of step.steps.toReversed()) waiting.push({ ...part, depth: step.depth + 1 });
  }
  return flat;
}

/** The table's trace. An explaining game also runs with nobody asking, as when a sheet is made. */
export function traceOf(table: Table): Trace {
  return table.trace ?? new Trace(table);
}
