import { flattenSteps, Refusal, tell } from "@houserule/engine";
import { findSides, Mistake, tellFight } from "@houserule/engine/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BrokenText } from "../../src/broken-text.ts";
import {
  complete,
  exportJournal,
  menuOf,
  readCommand,
  replay,
  standing,
  statusOf,
} from "../../src/campaign/index.ts";
import { Evening, tavern } from "./support.ts";

const rules = await tavern();
const party = () => new Evening(rules).create("Ada", "Brom the Bold");
const firstOption = { respond: (_is, first) => first };

describe("typed commands", () => {
  const seating = party().campaign.seat();
  const treat = {
    is: "act",
    actor: "Ada",
    action: "treat",
    given: ["Wine, red", "Brom the Bold", "2"],
  };

  test.each([
    ["Ada's treat(Wine, red, Brom the Bold, 2)", treat],
    ["ada treat Wine, red to Brom the Bold 2", treat],
    ["do Ada’s treat Wine, red, Brom the Bold, 2", treat],
    ["Brom the Bold whistle", { is: "act", actor: "Brom the Bold", action: "whistle", given: [] }],
    ["Ada's treat(Ale, Ada, 1 + 1)", { is: "statements", text: "do Ada's treat(Ale, Ada, 1 + 1)" }],
    ["set Ada's purse to 2 silver", { is: "set", sheet: "Ada", field: "purse", value: "2 silver" }],
    ["fight Ada, Stray vs Bouncer", { is: "fight", sides: ["Ada, Stray", "Bouncer"] }],
  ])("%s", (line, command) => expect(readCommand(line, () => seating)).toEqual(command));

  test.each([
    ["Adda punch Bouncer", "Ada"],
    ["Ada pnch", "punch"],
    ["nxt", "next"],
  ])("%s offers %s", (line, meant) => {
    expect(() => readCommand(line, () => seating)).toThrow(
      expect.objectContaining({ help: `Did you mean "${meant}"?` }),
    );
  });

  test.each([
    ["brom th", "Brom the Bold"],
    ["Ada's pu", "punch"],
    ["Ada order wi", "Wine, red"],
    ["Ada treat Ale, Bou", "Bouncer"],
    ["set Ada's pu", "purse"],
    ["pass 2 mi", "minutes"],
  ])("%s completes to %s", (line, name) => expect(complete(seating, line).names[0]).toBe(name));
});

describe("actions", () => {
  test("a missing argument is asked for, among those that would be allowed", () => {
    const evening = party();
    evening.run("set Ada's purse to 1 silver");
    expect(evening.run("Ada order").question.options.map(({ name }) => name)).toEqual([
      "Ale",
      "None (water)",
      "Number 9",
    ]);
    expect(evening.run("Ada treat Ale, Ada").question).toMatchObject({
      is: "value",
      name: "glasses",
    });
    evening.run("set Ada's purse to -1");
    const seating = evening.campaign.seat();
    expect(
      menuOf(seating, seating.sheet("Ada"))
        .filter(({ allowed }) => !allowed)
        .map(({ name }) => name),
    ).toContain("order");
    expect(() => evening.run("Ada order")).toThrow(Refusal);
  });

  test("real dice are asked for one by one, and must fit", () => {
    const evening = party();
    const punch = (...answers) => evening.run("Ada punch Bouncer", { realDice: true, answers });
    expect(punch("20").question).toMatchObject({ is: "die", dice: "1d4", sides: 4 });
    expect(() => punch("20", "5")).toThrow("shows 1 to 4");
    expect(punch("20", "3").entry.changes).toContainEqual({
      sheet: "Bouncer",
      field: "stamina",
      before: "14",
      after: "11",
    });
    expect(evening.value("Bouncer's stamina")).toBe(11);
  });

  test("why explains the last roll that stands", () => {
    const evening = party();
    evening.run("Ada punch Bouncer", { realDice: true, answers: ["17", "2"] });
    evening.run("set Ada's brawn to 50");
    evening.run("roll 3d6");
    evening.run("undo");
    const { entry, steps } = evening.campaign.why();
    const told = flattenSteps(steps).map(({ text, value }) => `${text} = ${value}`);
    expect(entry.title).toBe("Ada's punch(Bouncer)");
    expect(told).toContain("roll 1d20 = 17");
    expect(told).not.toContain("Ada's brawn = 50");
  });
});

describe("fights", () => {
  test("saved and resumed at every turn, a fight tells the same story as one run straight through", () => {
    const faces = { realDice: true, respond: (is, first) => (is === "die" ? "4" : first) };
    const evening = party();
    const guests = evening.campaign.guests({ dice: { die: () => 4 }, chooser: () => 0 });
    const { table } = guests.seating;
    const sides = ["Ada, Brom the Bold", "Bouncer, Bouncer"];
    const straight = tellFight(table, findSides(table, sides, guests)).events;
    const stepped = [...evening.run({ is: "fight", sides }, faces).entry.events];
    while (statusOf(evening.campaign.seat()).fight)
      stepped.push(...evening.run("next", faces).entry.events);
    expect(straight.length).toBeGreaterThan(40);
    expect(stepped.slice(0, -1).map(tell)).toEqual(straight.map(tell));
  });

  test("it says whose turn is next, and takes skips and newcomers", () => {
    const evening = party();
    const turn = () => statusOf(evening.campaign.seat()).fight;
    evening.run("fight Ada against Bouncer");
    evening.run("skip");
    expect(turn()).toMatchObject({ round: 1, next: "Bouncer" });
    evening.run("join Brom the Bold, Bouncer with Ada");
    expect(evening.run("next").question.options.map(({ name }) => name)).toEqual([
      "Ada",
      "Brom the Bold",
      "Bouncer 2",
    ]);
    expect(evening.run("next", firstOption).entry.events.map(tell)).toContain("The noise is 1.");
    expect(turn()).toMatchObject({ round: 2, next: "Ada" });
  });

  test("a fallen foe stays until the next fight, which gets a fresh one", () => {
    const evening = party();
    evening.run("Stray treat Ale, Ada, 1");
    evening.run("set Stray's stamina to 0");
    expect(evening.value("Stray's stamina")).toBe(0);
    evening.run("fight Ada against Stray");
    expect(evening.value("Stray's stamina")).toBe(11);
    expect(evening.text("ada")).toContain("by Stray #1 of the table");
  });

  test("a fight with a fighter who cannot be read waits for them", () => {
    const evening = party();
    evening.run("fight Ada against Bouncer");
    evening.editByHand("ada", (text) => text.replace("level", "levle"));
    expect(() => evening.run("next")).toThrow("The saved fight cannot go on.");
    evening.run("Brom the Bold whistle");
    evening.editByHand("ada", (text) => text.replace("levle", "level"));
    expect(evening.run("next").is).toBe("done");
  });
});

describe("the journal", () => {
  const LINES = [
    "Ada whistle",
    "Ada punch Stray",
    "Stray punch Ada",
    "Ada treat Ale, Stray, 1",
    "set Stray's friend to Ada",
    "set Ada's friend to Stray",
    "set Ada's pets to none",
    "pass 2 rounds",
    "fight Ada against Stray, Bouncer",
    "next",
    "round",
    "auto",
    "end",
    "enter Bouncer",
    "dismiss Stray",
    "undo",
    "undo",
    "redo",
  ];

  test("any evening undoes to its start, redoes to its end, and replays the same", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...LINES), { maxLength: 25, size: "max" }), (lines) => {
        const evening = new Evening(rules).create("Ada");
        for (const line of lines) {
          try {
            evening.run(line, firstOption);
          } catch (thrown) {
            if (!(thrown instanceof Mistake || thrown instanceof BrokenText)) throw thrown;
          }
          const seating = evening.campaign.seat({ mayKeep: () => false });
          expect([seating.absent, seating.stalled]).toEqual([[], undefined]);
        }
        const end = evening.state.files;
        const story = [...standing(evening.state.history())];
        for (const _ of story) evening.run("undo");
        expect(evening.state.files.size).toBe(0);
        expect(() => evening.run("undo")).toThrow("nothing to undo");
        for (const _ of story) evening.run("redo");
        expect(evening.state.files).toEqual(end);
        expect(replay(rules, evening.entries)).toMatchObject({ different: [], files: end });
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("reading only the characters concerned comes to the same as reading all", () => {
    const more = [
      "Kit treat Ale, Ada, 1",
      "set Kit's friend to last(Ada's pets)",
      "Kit punch",
      "Ada punch Kit",
      "Stray whistle",
    ];
    const attempt = (evening, line, sparing) => {
      try {
        return evening.run(evening.campaign.read(line), { ...firstOption, sparing }).entry;
      } catch ({ message }) {
        return message;
      }
    };
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...LINES, ...more), { maxLength: 25, size: "max" }),
        (lines) => {
          const [few, all] = [0, 1].map(() =>
            new Evening(rules).create("Ada", "Kit", "Bouncer", "Zoe"),
          );
          for (const line of lines)
            expect(attempt(few, line, true)).toEqual(attempt(all, line, false));
        },
      ),
      { seed: 1, numRuns: 60 },
    );
    expect(party().run("Ada whistle", { sparing: true }).seating.names).toEqual(["Ada"]);
  });

  test("undo keeps an edit made by hand, or refuses where it would be lost", () => {
    const evening = party();
    evening.run("set Ada's level to 2");
    evening.editByHand("ada", (text) => `// mine\n${text.replace("Cheers", "Skol")}`);
    evening.run("undo");
    expect(evening.text("ada")).toMatch(/^\/\/ mine[\s\S]*level: 1[\s\S]*Skol/);
    evening.editByHand("ada", (text) => text.replace("level: 1", "level: 5"));
    expect(() => evening.run("redo")).toThrow("would overwrite an edit made by hand");
  });

  test("a new command ends the chance to redo", () => {
    const evening = party();
    for (const line of ["Ada whistle", "undo", "note Closing time"]) evening.run(line);
    expect(() => evening.run("redo")).toThrow("nothing to redo");
  });

  test("a replay takes in edits made by hand, and finds a forged roll", () => {
    const evening = party();
    evening.editByHand("ada", (text) =>
      text.replace("fist: 1d4", "fist: 9d6").replace(/brawn: \d/, "brawn: 20"),
    );
    const { entry } = evening.run("Ada punch Bouncer");
    expect(replay(rules, evening.entries).different).toEqual([]);
    entry.events[0].total++;
    expect(replay(rules, evening.entries).different).toEqual([{ number: 3, title: entry.title }]);
  });

  test("exports keep what people typed as text", () => {
    const { entry } = party().run("note [url=x]*Ada*[/url] <b>");
    expect(exportJournal([entry], "markdown")).toBe(
      "**3. note**\n\n- \\[url=x\\]\\*Ada\\*\\[/url\\] \\<b\\>",
    );
    expect(exportJournal([entry], "bbcode")).toBe(
      "[b]3. note[/b]\n[list]\n[*][[b][/b]url=x]*Ada*[[b][/b]/url] <b>\n[/list]",
    );
  });
});

test("a refusal that no choice led to is told as it is, even at random", async () => {
  const evening = new Evening(
    await tavern(
      'change sheet Patron\n  new action advance\n    require level > 5 else "Too green."\n',
    ),
  ).create("Ada");
  const advance = { is: "act", actor: "Ada", action: "advance", random: true };
  expect(() => evening.run(advance)).toThrow("Too green.");
});

test("a fight's list of turns is empty, and not still to be made, where the table says none", async () => {
  const evening = new Evening(await tavern()).create("Ada", "Bo");
  evening.run("fight Ada vs Bo");
  const edited = evening.state.files
    .get("table.txt")
    .replace(/( {2}turns: .*\n)?(?= {2}turns taken)/, "  turns: none\n");
  evening.state = {
    ...evening.state,
    files: new Map(evening.state.files).set("table.txt", edited),
  };
  expect(evening.campaign.seat().table.fight.turns).toEqual([]);
});
