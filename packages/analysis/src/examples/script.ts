/** What an example says will be chosen, and what it expects. */
import {
  type Answer,
  type Chooser,
  Entry,
  type Expectations,
  Fault,
  foldName,
  MAX_STEPS,
  NOWHERE,
  ORIGINAL,
  type Question,
  Refusal,
  Sheet,
  type Site,
  show,
  showAs,
  type Table,
  type Value,
} from "@houserule/engine/internal";

/** Throwing is slow, and this keeps an endless loop of refusals quick to stop. */
const REFUSAL_STEPS = 100;

export function failure(message: string, site: number = NOWHERE, place?: Site): Fault {
  const fault = new Fault("example-failed", site, message);
  fault.place = place;
  return fault;
}

const OPTIONS_SHOWN = 12;

/** Gives the answers in order. `used` counts them, and is not undone by a refused action. */
export function scriptedChooser(
  table: Table,
  answers: readonly Answer[],
  used: { value: number },
): Chooser {
  return ({ name, options, site }: Question) => {
    const number = used.value++;
    const answer = answers[number];
    const place = answer ? placeOf(table, answer, options) : -1;
    if (place >= 0) return place;
    const more = options.length > OPTIONS_SHOWN ? ", …" : "";
    const offered = `"${name}", one of: ${show(options.slice(0, OPTIONS_SHOWN))}${more}`;
    const message = answer
      ? `"${answer.name}" does not fit: choice number ${number + 1} is ${offered}.`
      : `The choices ran out: choice number ${number + 1} is ${offered}.`;
    throw failure(message, NOWHERE, site);
  };
}

/** The entries that it names come first, then other options by their names, and then numbers with a unit. */
function placeOf(table: Table, answer: Answer, options: readonly Value[]): number {
  const isWanted = (name: string): boolean => foldName(name) === foldName(answer.name);
  const tests: ((option: Value) => boolean)[] = [
    (option) => answer.ids?.includes(entryIdOf(table, option)) ?? false,
    (option) => isWanted(show(option)),
    (option) => typeof option === "number" && inUnits(table, option).some(isWanted),
  ];
  for (const fits of tests) {
    const place = options.findIndex(
      (option) => isOfKind(table, option, answer.kind) && fits(option),
    );
    if (place >= 0) return place;
  }
  return -1;
}

function inUnits(table: Table, amount: number): string[] {
  return table.game.units.map(({ name }) => showAs(table, amount, { is: "number", unit: name }));
}

/** A sheet with a name of its own does not go by its model's. */
function entryIdOf(table: Table, option: Value): number {
  const named = option instanceof Entry || (option instanceof Sheet && option.id !== ORIGINAL);
  return named && table.catalogue.entry(option.id).name === show(option) ? option.id : ORIGINAL;
}

function isOfKind(table: Table, option: Value, kind: string | undefined): boolean {
  if (kind === undefined) return true;
  const wanted = table.catalogue.kinds.find(kind);
  if (wanted === undefined || !(option instanceof Entry || option instanceof Sheet)) return false;
  return table.catalogue.kindOf(option).lineage.includes(wanted);
}

export function unusedChoices(answers: readonly Answer[], used: number): Fault | undefined {
  const names = answers.slice(used).map(({ name }) => name);
  return names.length > 0 ? leftOver("choice", "choices", names) : undefined;
}

export function leftOver(one: string, many: string, items: readonly unknown[]): Fault {
  const count = items.length === 1 ? `1 ${one} was` : `${items.length} ${many} were`;
  return failure(`${count} left over: ${items.join(", ")}.`);
}

/** Only an `all dice` example has anything to `measure`. */
export function expectationsOn(
  table: Table,
  measure: Expectations["measure"] = () => {},
): Expectations {
  return {
    measure,
    expect(site, holds, observed) {
      if (holds) return;
      const sides = observed().map(
        ({ text, value, type }) => `${text} is ${showAs(table, value, type) || "empty"}`,
      );
      throw failure(
        `This does not hold${sides.length > 0 ? `: ${sides.join(", and ")}` : ""}.`,
        site,
      );
    },
    refusal(site, action) {
      const { stepsLeft } = table;
      try {
        table.attempt(action);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        table.stepsLeft -= MAX_STEPS - stepsLeft + REFUSAL_STEPS;
        table.record({ is: "refusal", text: thrown.message }, thrown.site);
        return;
      }
      throw failure("This was not refused.", site);
    },
  };
}
