import * as v from "valibot";
import type { Stretch } from "../play/self-play.ts";

export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.readonly());
export const text = v.string();
export const texts = listOf(text);
const flag = v.optional(v.boolean());

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** One member of a union that is told apart by `is`. */
export function sort<const Is extends string, Entries extends v.ObjectEntries>(
  is: Is[],
  entries: Entries,
) {
  return v.object({ is: v.picklist(is), ...entries });
}

export const commandShape = v.variant("is", [
  // Makes a character by the game's `create`; or, with `like`, as a copy of a ready-made sheet.
  sort(["create"], {
    name: text,
    kind: v.optional(text),
    like: v.optional(text),
    /** Reached by the game's `advance`, and then equipped. */
    level: v.optional(count),
    random: flag,
    /** A person is at hand, so the game's `finishing touches` are asked for, and its `outfit` is offered. */
    guided: flag,
  }),
  // Arguments that are left out are asked for. With `random`, so are the dice for each choice.
  sort(["act"], {
    actor: text,
    action: text,
    given: v.exactOptional(texts),
    random: flag,
    /** A person is at hand, and is shown even an argument's only option before it is taken. */
    guided: flag,
    /** It uses up the actor's turn, if that is next. */
    asTurn: flag,
  }),
  sort(["set"], { sheet: text, field: text, value: text }),
  // Sets its `place`, or with two numbers its `x` and `y`.
  sort(["place"], { name: text, at: listOf(v.number()) }),
  // Any lines of an action. It is the one command that needs the compiler.
  sort(["statements"], { text }),
  sort(["pass"], { time: text }),
  // `gap` stands in for the game's option `starting gap`.
  sort(["fight"], { sides: texts, gap: v.optional(v.number()) }),
  // With `auto`, nobody is asked for a choice. With `guided`, a player is shown even an only move.
  sort(["next"], {
    until: v.picklist(["turn", "player", "round", "end"]),
    auto: flag,
    guided: flag,
  }),
  // Whether some fighters make their own choices, or are asked.
  sort(["control"], { fighters: text, automatic: v.boolean() }),
  sort(["join"], { fighters: text, ally: text }),
  // Says whom `party` stands for in a side; `nobody` forgets it.
  sort(["party"], { fighters: text }),
  sort(["enter"], { like: text, name: v.optional(text) }),
  sort(["dismiss"], { name: text }),
  sort(["roll"], { dice: text }),
  sort(["note"], { text }),
  // `mend` rewrites every file under the rules' present names, and keeps what has no place.
  sort(["skip", "end", "mend", "undo", "redo"], {}),
  // Files that a program has changed, as an upgrade does. It cannot be run, only recorded.
  sort(["edit"], { title: text }),
]);

/** Everything that can be done at the table, as plain data. Names and values are as people type them. */
export type Command = Readonly<v.InferOutput<typeof commandShape>>;

const STRETCHES: Record<Stretch, string> = {
  turn: "next turn",
  player: "go on",
  round: "rest of the round",
  end: "rest of the fight",
};

/** A command as the journal shows it. */
export function titleOf(command: Command): string {
  switch (command.is) {
    case "create":
      return `new character ${command.name}${command.like ? `, like ${command.like}` : ""}${command.level === undefined ? "" : `, at level ${command.level}`}`;
    case "act":
      return `${command.actor}'s ${command.action}${command.given?.length ? `(${command.given.join(", ")})` : ""}`;
    case "set":
      return `set ${command.sheet}'s ${command.field} to ${command.value}`;
    case "statements":
      return command.text;
    case "place":
      return `put ${command.name} at ${command.at.join(", ")}`;
    case "pass":
      return `pass ${command.time}`;
    case "fight":
      return `fight ${command.sides.join(" against ")}${command.gap === undefined ? "" : `, ${command.gap} apart`}`;
    case "next":
      return STRETCHES[command.until];
    case "control":
      return `${command.automatic ? "auto" : "ask"} ${command.fighters}`;
    case "join":
      return `join ${command.fighters} with ${command.ally}`;
    case "party":
      return `party is ${command.fighters}`;
    case "enter":
      return `enter ${command.like}${command.name ? ` as ${command.name}` : ""}`;
    case "dismiss":
      return `dismiss ${command.name}`;
    case "roll":
      return `roll ${command.dice}`;
    case "edit":
      return command.title;
    case "note":
    case "skip":
    case "end":
    case "mend":
    case "undo":
    case "redo":
      return command.is;
  }
}
