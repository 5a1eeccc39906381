/** Carries out one command on a seated table. */
import type { Compilation } from "@houserule/compiler";
import { type DieRoller, parseDice } from "@houserule/dice";
import {
  type ActionInfo,
  call,
  copySheet,
  dismiss,
  Entry,
  isList,
  NOWHERE,
  pass,
  problemsOf,
  readField,
  Sheet,
  showAs,
  UNTIMED,
  type Value,
} from "@houserule/engine/internal";
import {
  attempt,
  bareName,
  Mistake,
  namesOf,
  numberedName,
  proseFor,
  storedFields,
  unknownName,
} from "@houserule/engine/reference";
import { queryOf } from "../../broken-text.ts";
import type { Command } from "../journal/command.ts";
import { isCharacterFile } from "../stored/seat.ts";
import type { Seating } from "../stored/seating.ts";
import { type Asking, readerFor } from "./asking.ts";
import { atRandom, create, freshFrom, newName, readyMadeCalled } from "./creating.ts";
import { argumentsFor, couldAllow, findAction, valuesOf } from "./menus.ts";
import { foresee, type Outlook } from "./rehearsing.ts";
import { showTime, timeUnits } from "./status.ts";
import {
  control,
  endFight,
  joinFight,
  nameParty,
  nextUp,
  playOn,
  say,
  skipTurn,
  startFight,
} from "./turns.ts";

export interface Stage {
  readonly seating: Seating;
  readonly asking: Asking;
  /** For choices made at random, apart from the game's own dice. */
  readonly chance: DieRoller;
  readonly compilation: Compilation | undefined;
  readonly explaining: boolean;
}

export function perform(stage: Stage, command: Command): void {
  const { seating, asking } = stage;
  const { table } = seating;
  switch (command.is) {
    case "create":
      create(stage, command);
      break;
    case "act":
      act(stage, command);
      break;
    case "set":
      set(seating, command);
      break;
    case "place":
      for (const [axis, field] of (command.at.length > 1 ? ["x", "y"] : ["place"]).entries())
        set(seating, { is: "set", sheet: command.name, field, value: String(command.at[axis]) });
      break;
    case "statements":
      runStatements(stage, command.text);
      break;
    case "pass":
      passTime(seating, command.time);
      break;
    case "fight":
      startFight(stage, command);
      break;
    case "next":
      asking.selfPlay.isForEveryone = command.auto === true;
      asking.showsOpening = command.guided === true;
      playOn(stage, command.until);
      break;
    case "control":
      control(seating, command.fighters, command.automatic);
      break;
    case "skip":
      skipTurn(stage);
      break;
    case "join":
      joinFight(seating, command.fighters, command.ally);
      break;
    case "party":
      nameParty(seating, command.fighters);
      break;
    case "end":
      endFight(seating);
      break;
    case "enter":
      enter(seating, command);
      break;
    case "dismiss":
      sendOff(seating, command.name);
      break;
    case "roll":
      table.roll(parseDice(command.dice), NOWHERE);
      break;
    case "note":
      say(seating, command.text);
      break;
    case "mend":
    case "undo":
    case "redo":
    case "edit":
      // These change files, and not the table.
      break;
  }
}

function act(stage: Stage, command: Command & { is: "act" }): void {
  const { seating, asking } = stage;
  const { table } = seating;
  const actor = seating.sheet(command.actor);
  const action = findAction(actor, command.action);
  const { parameters, result } = action;
  const { given = [] } = command;
  if (given.length > parameters.length) {
    const takes = parameters.length > 0 ? `only ${namesOf(parameters).join(", ")}` : "no arguments";
    throw new Mistake("too-many-arguments", `"${action.name}" takes ${takes}.`);
  }
  asking.actor = actor;
  asking.selfPlay.puppet = actor;
  asking.selfPlay.begin("turn");
  const run = (): Sheet => {
    const values: Value[] = [];
    for (const [place, { name, type }] of parameters.entries()) {
      const typed = given[place];
      const options =
        typed === undefined ? argumentsFor(seating, actor, action, values) : undefined;
      if (typed !== undefined) values.push(readerFor(seating).read(typed, type));
      else if (!options) values.push(asking.value(name, type, proseFor(table, action)));
      else {
        const isOpen = () =>
          couldAllow(seating, actor, action, [...values, ...options.slice(0, 1)]);
        asking.guidance = {
          insists: command.guided === true && isOpen(),
          closed: () =>
            command.guided
              ? valuesOf(seating, type)?.filter((value) => !options.includes(value))
              : undefined,
          foresee: (value) => outlookOf(actor, action, [...values, value]),
        };
        values.push(table.choose(options, name, actor, action.site));
        asking.guidance = undefined;
      }
    }
    const outcome = call(action.run, table, actor, ...values) ?? null;
    if (result) say(seating, `Result: ${showAs(table, outcome, result)}`);
    return actor;
  };
  if (command.random) atRandom(stage, run, problemsOf(table, actor).length);
  else run();
  if (!command.asTurn || !table.fight || nextUp(table.fight) !== actor) return;
  asking.selfPlay.puppet = undefined;
  skipTurn(stage);
}

/** Numbers that are still to be asked for, such as a quantity, are taken to be 1. */
function outlookOf(actor: Sheet, action: ActionInfo, given: readonly Value[]): Outlook | undefined {
  const rest = action.parameters.slice(given.length);
  if (rest.some(({ type }) => type.is !== "number")) return undefined;
  const outlook = foresee(actor, () =>
    call(action.run, actor.table, actor, ...given, ...rest.map(() => 1)),
  );
  if (!outlook || rest.length === 0) return outlook;
  const assumed = rest.map(({ name }) => `${name} 1`).join(", ");
  return { isRefused: false, text: `With ${assumed}: ${outlook.text}` };
}

function set(
  seating: Seating,
  { sheet: name, field: typed, value: text }: Command & { is: "set" },
): void {
  const { table } = seating;
  const sheet = seating.sheet(name);
  if (!table.catalogue.kind(sheet.kind).fields.find(bareName(typed))) {
    throw unknownName(`field of ${sheet.name}'s`, typed, namesOf(storedFields(sheet.kind)));
  }
  const field = table.catalogue.storedField(sheet.kind, bareName(typed));
  const { type, storage } = field;
  const value = stillHeld(
    readerFor(seating).read(text, type),
    readField(table, sheet, field),
    storage.owned,
  );
  call(
    storage.set,
    table,
    sheet,
    storage.owned && value instanceof Sheet ? copySheet(table, value) : value,
  );
}

/**
 * An entry that stays in a list keeps its time and its giver, unless they are given anew. A belonging
 * is shown by its ready-made sheet's name, and stays itself.
 */
function stillHeld(typed: Value, old: Value, areOwned = false): Value {
  if (!isList(typed) || !isList(old)) return typed;
  const held = old.filter((item) => item instanceof Entry);
  const owned = old.filter((item) => areOwned && !typed.includes(item)) as Sheet[];
  return typed.map((item) => {
    if (item instanceof Sheet && item.table.isReadyMade(item)) {
      const place = owned.findIndex(({ name }) => name === item.name);
      return place < 0 ? item : (owned.splice(place, 1)[0] ?? item);
    }
    if (!(item instanceof Entry)) return item;
    const place = held.findIndex(({ id }) => id === item.id);
    const [was] = place < 0 ? [] : held.splice(place, 1);
    if (!was) return item;
    const left = item.left === UNTIMED ? was.left : item.left;
    return was.held(was.holder, item.rank, left, item.giver ?? was.giver, item.since || was.since);
  });
}

function runStatements({ seating, compilation, explaining }: Stage, text: string): void {
  if (!compilation)
    throw new Mistake("no-compiler", "Running statements needs the rules' compilation.");
  const sheets = seating.mentionedIn(text);
  const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
  seating.table.run(
    queryOf(compilation.statements(text, { named, explaining, path: "command" })),
    ...sheets,
  );
}

function passTime(seating: Seating, time: string): void {
  const { table } = seating;
  const rounds = attempt(() =>
    readerFor(seating).read(time.replace(/^an? /i, "1 "), { is: "number", unit: "round" }),
  );
  if (typeof rounds !== "number" || rounds <= 0) {
    const known = timeUnits(table.game).map(({ plural }) => plural);
    throw new Mistake(
      "bad-value",
      `"${time}" is not a length of time.`,
      `Give a number of ${known.join(", ")}.`,
    );
  }
  pass(table, rounds);
  say(seating, `Time passes: ${showTime(table, rounds)}.`);
}

function enter(seating: Seating, { like, name }: Command & { is: "enter" }): void {
  const { table } = seating;
  const model = readyMadeCalled(table, like);
  const isFree = name === undefined && seating.find(model.name) === undefined;
  const sheet = isFree
    ? (table.subject(model) as Sheet)
    : freshFrom(table, model, newName(seating, name ?? numberedName(table, model.name)));
  seating.admit(sheet);
  say(seating, `${sheet.name} enters.`);
}

function sendOff(seating: Seating, name: string): void {
  const sheet = seating.sheet(name);
  if (seating.characters.has(sheet)) {
    throw new Mistake(
      "not-an-extra",
      `${sheet.name} is a character.`,
      `To retire them, move ${seating.characters.get(sheet)} elsewhere.`,
    );
  }
  // There is no telling who is in a fight that cannot be read.
  if (seating.stalled) throw seating.stalled;
  if (seating.table.fight?.fighters.includes(sheet)) {
    throw new Mistake(
      "fight-under-way",
      `${sheet.name} is in the fight.`,
      "Dismiss them when it is over.",
    );
  }
  // What is written in a character's file stays there for as long as they hold it.
  if (isCharacterFile(seating.seats.get(sheet)?.path ?? "")) {
    dismiss(seating.table, sheet);
    return;
  }
  seating.dismiss(sheet);
  say(seating, `${sheet.name} leaves.`);
}
