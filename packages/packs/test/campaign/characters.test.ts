import { problemsOf } from "@houserule/engine/internal";
import { describeFields } from "@houserule/engine/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blockLines } from "../../src/campaign/stored/sheet-block.ts";
import { Evening, tavern } from "./support.ts";

const rules = await tavern();
const withAda = () => {
  const evening = new Evening(rules);
  evening.run(
    { is: "create", name: "Ada" },
    { realDice: true, answers: ["5", "Wine, red", "Catch 22"] },
  );
  return evening;
};

/** What is warned of while some work is done. */
function warnings(evening, work) {
  const said = new Set();
  evening.rules = { ...evening.rules, warn: (text) => said.add(text) };
  work();
  return [...said];
}

describe("making a character", () => {
  test("the file states its format, its packs and every stored field", () => {
    expect(withAda().text("ada")).toBe(`format 1
pack "tavern" 1.0.0

Patron: Ada
  brawn: 5
  level: 1
  purse: 3 silver
  luck: 0
  fist: 1d4
  motto: Cheers
  sober: yes
  mood: merry
  favourite: [Wine, red]
  tab:
  tricks: [Catch 22] 2
  conditions:
  coat: Old coat #1
  friend: none
  pets:
  stamina: 15

Coat: Old coat #1
  like: Old coat
  wear: 0
`);
  });

  test("it stops at each question, and goes back a step with one answer fewer", () => {
    const evening = new Evening(rules);
    const ask = (...answers) => evening.run({ is: "create", name: "Ada" }, { answers });
    expect(ask().question.options[0]).toEqual({
      name: "Ale",
      prose: "Brown and flat.",
      facts: "price 5 copper",
    });
    expect(ask("ale")).toMatchObject({ question: { name: "trick" }, answers: ["Ale"] });
    expect(ask("ale").events[0]).toEqual(ask().events[0]);
    expect(() => ask("Gin")).toThrow('"Gin" is not one of the options for drink.');
    expect(evening.state.files.size).toBe(0);
  });

  test("a random one is legal and equipped, and one seed gives one file", () => {
    for (let seed = 0; seed < 30; seed++) {
      const [first, second] = [new Evening(rules), new Evening(rules).create("Other")];
      for (const evening of [first, second])
        evening.run({ is: "create", name: "Ada", random: true }, { seed, stream: 0 });
      const seating = first.campaign.seat();
      expect(problemsOf(seating.table, seating.sheet("Ada"))).toEqual([]);
      expect(first.text("ada")).toContain("tab: Ale");
      expect(second.text("ada")).toBe(first.text("ada"));
    }
  });

  test("nobody is overwritten, even by a name that gives the same file name", () => {
    const evening = withAda();
    const before = evening.text("ada");
    expect(() => evening.create("ADA")).toThrow("already someone called ADA");
    evening.create("Ada!", "../Ada", "con");
    expect(evening.text("ada")).toBe(before);
    expect(
      [...evening.state.files.keys()].map((path) =>
        path.replace(/^characters\/|\.character$/g, ""),
      ),
    ).toEqual(["ada", "ada-2", "ada-3", "con-2"]);
  });
});

describe("values come back as they were saved", () => {
  test("any text, and any name that is taken", () => {
    const awkward = fc.string({
      unit: fc.constantFrom(..."a 1,;:()\"'“”\\/#>=é{}\n\t"),
      maxLength: 12,
    });
    const texts = fc.oneof(awkward, fc.constantFrom("none", "__proto__", "kept", "http://a.b"));
    fc.assert(
      fc.property(texts, texts, (motto, typed) => {
        const name = typed.replace(/\s+/g, " ").trim();
        fc.pre(name !== "" && !/ #\d/.test(name));
        const evening = withAda().create(name);
        evening.run({ is: "set", sheet: "Ada", field: "motto", value: JSON.stringify(motto) });
        evening.run({ is: "act", actor: name, action: "treat", given: ["Ale", "Ada", "0"] });
        evening.run({ is: "set", sheet: "Ada", field: "friend", value: JSON.stringify(name) });
        const seating = evening.campaign.seat();
        expect(seating.absent).toEqual([]);
        expect(evening.value("Ada's motto")).toBe(motto);
        expect(evening.value("Ada's friend").name).toBe(name);
        expect(evening.value("first(Ada's conditions)'s giver").name).toBe(name);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("units, fractions, dice and lists of awkward names", () => {
    const evening = withAda();
    for (const line of [
      "purse to 25 copper",
      "luck to -7/3",
      "fist to 2d6 + 1",
      "tab to Wine, red, Number 9, None (water), Ale, Ale",
    ]) {
      evening.run(`set Ada's ${line}`);
    }
    expect(evening.value("Ada's purse")).toBe(25);
    expect(evening.value("Ada's luck").toFraction()).toBe("-7/3");
    expect(evening.text("ada")).toContain("fist: 2d6+1");
    expect(evening.value("Ada's tab").map(({ name }) => name)).toEqual([
      "Wine, red",
      "Number 9",
      "None (water)",
      "Ale",
      "Ale",
    ]);
  });

  test("a running effect keeps its time, its giver and its rhythm", () => {
    const evening = withAda().create("Brom");
    evening.run("pass 1 round");
    evening.run("Brom punch Ada", { realDice: true, answers: ["20", "1"] });
    evening.run("Brom treat Ale, Ada, 1");
    expect(evening.text("ada")).toContain(
      "conditions: Dazed (2 rounds left; by Brom), Hiccups (by Brom; since round 1)",
    );
    const stamina = [1, 2, 3].map(
      () => evening.run("pass 1 round") && evening.value("Ada's stamina"),
    );
    expect(stamina).toEqual([14, 14, 13]);
    expect(evening.text("ada")).not.toContain("Dazed");
  });

  test("setting a list keeps the time and the giver of what stays in it", () => {
    const evening = withAda().create("Brom");
    evening.run("Brom punch Ada", { realDice: true, answers: ["20", "1"] });
    evening.run("set Ada's conditions to Hiccups, Dazed");
    expect(evening.text("ada")).toContain("conditions: Hiccups, Dazed (2 rounds left; by Brom)\n");
    evening.run("set Ada's conditions to Dazed (5 rounds left)");
    expect(evening.text("ada")).toContain("conditions: Dazed (5 rounds left; by Brom)\n");
  });

  test("a sheet that the rules make lives in the file of whoever holds it, while anyone does", () => {
    const evening = withAda().create("Brom");
    evening.run("Ada whistle");
    evening.run("Ada whistle");
    evening.run("set Brom's friend to last(Ada's pets)");
    expect(evening.text("ada")).toContain("pets: Stray #1, Stray #2");
    expect(evening.text("brom")).toContain("friend: Stray #2 of Ada");
    evening.run("set Brom's friend's brawn to 9");
    evening.run("set Ada's pets to list()");
    expect(evening.text("ada")).not.toContain("Stray");
    expect(evening.text("brom")).toContain("friend: Stray #1\n");
    expect(evening.value("if Brom's friend is not none then Brom's friend's brawn else 0")).toBe(9);
  });
});

describe("files edited by hand", () => {
  test("comments and line endings survive a save", () => {
    const evening = withAda();
    const annotate = (text) =>
      `// Played by Kim\n${text}`
        .replace("  level: 1", "  // due a level\n  level: 1   // since May")
        .replaceAll("\n", "\r\n");
    const expected = annotate(evening.text("ada")).replace("level: 1", "level: 2");
    evening.editByHand("ada", annotate);
    evening.run("set Ada's level to 2");
    expect(evening.text("ada")).toBe(expected);
  });

  test("a few lines typed loosely make a character", () => {
    const evening = new Evening(rules);
    evening.editByHand(
      "kit",
      () =>
        "\uFEFFpatron:  Kit\n\tBRAWN: +3\n\tpurse: 1,500 copper\n\ttricks: bluff,\n\t\tcatch 22 4\n\tmotto: “Hi // there”\n",
    );
    expect(
      [
        "Kit's punch bonus",
        "Kit's purse",
        "Kit's stamina",
        "Kit's motto",
        "rank in(Kit's tricks, [Catch 22])",
      ].map((each) => evening.value(each)),
    ).toEqual([4, 1500, 13, "Hi // there", 4]);
  });

  test.each([
    ["brawn: 5", "brwan: 5", 'Patron has no field called "brwan"', 5],
    ["brawn: 5", "brawn: five", '"five" is not a whole number', 5],
    ["brawn: 5", "brawn 5", "needs a colon", 5],
    ["level: 1", "brawn: 1", "given twice", 6],
    ["  level: 1", "level: 1", 'no sheet called "level"', 6],
    ["  level: 1", "<<<<<<< HEAD\n  level: 1\n=======\n  level: 2\n>>>>>>> b", "merge conflict", 6],
    ["format 1", "format 2", "from a newer Houserule", undefined],
    ['"tavern" 1.0.0', '"inn" 2.1.0', "Ada needs the pack inn 2.1.0", 2],
  ])("%s as %s stops that character alone, untouched", (from, to, message, line) => {
    const evening = withAda().create("Brom");
    evening.editByHand("ada", (text) => text.replace(from, to));
    const edited = evening.text("ada");
    const [{ why }] = evening.campaign.seat().absent;
    expect([why.message, why.place?.line]).toEqual([expect.stringContaining(message), line]);
    expect(() => evening.run("Ada whistle")).toThrow(message);
    expect(evening.run("pass 1 minute").is).toBe("done");
    expect(evening.run("Brom whistle").is).toBe("done");
    expect(evening.text("ada")).toBe(edited);
    expect(evening.campaign.seat().absent).toHaveLength(1);
  });

  test.each(["ada (conflicted copy)", "Ada 2", "ada.sync-conflict-1", "Copy of ada", "a"])(
    "a copy called %s is named, and is not taken for the character",
    (copy) => {
      const evening = withAda();
      const stray = evening.text("ada").replace("level: 1", "level: 9");
      evening.editByHand(copy, () => stray);
      const said = warnings(evening, () =>
        evening.run("increase Ada's level by 1", { sparing: true }),
      );
      expect([evening.value("Ada's level"), evening.text(copy)]).toEqual([2, stray]);
      expect(said).toEqual([
        `${copy}.character takes no part. There is another Ada, in characters/ada.character.`,
      ]);
    },
  );

  test("a slip in a giver's file does not take their name off what they gave", () => {
    const evening = withAda().create("Brom");
    evening.run("Brom treat Ale, Ada, 1");
    evening.editByHand("brom", (text) => text.replace("level", "levle"));
    evening.run("Ada whistle");
    expect(evening.text("ada")).toContain("Hiccups (by Brom)");
  });

  test("mend sets aside what has no place", () => {
    const evening = withAda();
    evening.editByHand("ada", (text) => text.replace("  level: 1", "  level: 1\n  eyes: green"));
    evening.run({ is: "mend" });
    expect(evening.text("ada")).toContain("  stamina: 15\n  kept\n    eyes: green\n");
    expect(evening.campaign.seat().absent).toEqual([]);
  });
});

describe("when the rules change", () => {
  test("renames are followed", async () => {
    const evening = withAda();
    evening.rules = await tavern(
      "rename Patron's brawn to might\nrename Trick: [Catch 22] to Dodge\nrename sheet Patron to Guest\nrename Coat: Old coat to Cloak",
    );
    evening.run("set Ada's level to 2");
    expect(evening.text("ada")).toMatch(/Guest: Ada\n {2}might: 5\n[\s\S]*tricks: Dodge 2\n/);
    expect(evening.text("ada")).not.toContain("kept");
  });

  test("a ready-made sheet that is renamed keeps its wounds, and a belonging takes its name", async () => {
    const evening = withAda();
    evening.run("set Stray's stamina to 3");
    const before = evening.state.files;
    evening.rules = await tavern("rename Patron: Stray to Mutt\nrename Coat: Old coat to Cloak");
    expect(evening.value("Mutt's stamina")).toBe(3);
    expect(evening.value("Ada's coat's name")).toBe("Cloak");
    evening.run("note a quiet night");
    expect(evening.state.files).toEqual(before);
    evening.run({ is: "mend" });
    expect(evening.state.files.get("table.txt")).toContain("Patron: Mutt\n  like: Mutt\n");
    expect(evening.value("Mutt's stamina")).toBe(3);
  });

  test("a renamed ready-made sheet takes no name from another on the table", async () => {
    const evening = withAda();
    for (const line of ["set Stray's stamina to 3", "enter Bouncer as Mutt"]) evening.run(line);
    evening.rules = await tavern("rename Patron: Stray to Mutt");
    evening.run({ is: "mend" });
    expect([evening.value("Stray's stamina"), evening.value("Mutt's stamina")]).toEqual([3, 14]);
  });

  test("a character may have the name that a ready-made sheet is given", async () => {
    const evening = withAda().create("Mutt");
    for (const line of ["set Stray's stamina to 3", "set Ada's friend to Stray"]) evening.run(line);
    evening.rules = await tavern("rename Patron: Stray to Mutt");
    evening.run({ is: "mend" });
    expect(evening.text("ada")).toContain("  friend: Patron: Mutt\n");
    expect(evening.campaign.seat().sheet("Ada").friend.stamina).toBe(3);
  });

  test("a new default changes nobody", async () => {
    const evening = withAda();
    evening.rules = await tavern(
      "change sheet Patron\n  level: number = 7\n  new rank in town: number = 2",
    );
    expect([evening.value("Ada's level"), evening.value("Ada's [rank in town]")]).toEqual([1, 2]);
  });

  test("a value with no home is kept, and comes back when it has one", async () => {
    const evening = withAda();
    evening.run("set Ada's luck to 3/2");
    evening.run("set Ada's tab to Ale, Number 9");
    const before = evening.text("ada");
    evening.rules = await tavern(
      "remove Patron's luck\nremove Drink: Number 9\nchange sheet Patron\n  motto: one of Skol, Prost = Skol",
    );
    evening.run("set Ada's level to 2");
    expect(evening.text("ada")).toContain(
      "  kept\n    luck: 1.5\n    motto: Cheers\n    tab: Number 9\n",
    );
    expect(evening.text("ada")).toContain("  tab: Ale\n");
    evening.run("set Ada's level to 3");
    expect(evening.text("ada").match(/luck/g)).toHaveLength(1);
    evening.rules = rules;
    evening.run("set Ada's level to 1");
    expect(evening.text("ada")).toBe(before);
  });

  test("a default that stands in is said to, until play gives the field another value", async () => {
    const evening = withAda().create("Brom");
    evening.rules = await tavern("rename Drink: [Wine, red] to Claret");
    evening.run("set Ada's level to 2");
    evening.rules = rules;
    const notice = `The rules have no place for Ada's "favourite: Claret", so the default stands in.`;
    const said = (line) => warnings(evening, () => evening.run(line));
    for (const line of [
      "Brom punch Ada",
      "set Ada's level to 3",
      "fight Ada against Stray",
      "next",
    ])
      expect(said(line)).toEqual([notice]);
    expect(said("Brom whistle")).toEqual([]);
    expect(warnings(evening, () => evening.campaign.guests().find("Ada"))).toEqual([notice]);
    evening.run("set Ada's favourite to Ale");
    expect(said("Ada whistle")).toEqual([]);
    expect(evening.text("ada")).toMatch(/favourite: Ale[\s\S]*kept\n {4}favourite: Claret/);
  });

  test("a pool that a slip in the rules has capped is back when the slip is out", async () => {
    const evening = withAda();
    evening.rules = await tavern("change sheet Patron\n  stamina: pool up to 1");
    for (const command of ["set Ada's level to 2", { is: "mend" }]) evening.run(command);
    expect(evening.value("Ada's stamina")).toBe(1);
    evening.rules = rules;
    expect(evening.value("Ada's stamina")).toBe(15);
  });

  test("a top that play lowers and raises again heals nobody", () => {
    const evening = withAda();
    for (const brawn of [1, 5]) evening.run(`set Ada's brawn to ${brawn}`);
    expect(evening.value("Ada's stamina")).toBe(11);
  });
});

describe("under the game without the house rules", () => {
  async function compared(houseRules, ...lines) {
    const evening = withAda();
    evening.rules = await tavern(houseRules);
    for (const line of [{ is: "mend" }, ...lines]) evening.run(line);
    const writtenFor = evening.rules.game;
    evening.rules = rules;
    const said = [];
    return Object.assign(evening.campaign.seat({ writtenFor, warn: (text) => said.push(text) }), {
      said,
    });
  }
  const linesOf = (seating) => blockLines(seating.sheet("Ada"), ({ name }) => name);

  test("renames are followed backwards", async () => {
    const seating = await compared(
      "rename Patron's brawn to might\nrename Drink: [Wine, red] to Claret\nrename sheet Patron to Guest\nrename Coat: Old coat to Cloak\nrename unit silver to shilling\nrename kind Trick to Knack",
    );
    expect(linesOf(seating)).toEqual(linesOf(withAda().campaign.seat()));
    expect(seating.said).toEqual([]);
  });

  test.each([
    ["Drink: Gin", "Gin"],
    ["rename Drink: Ale to Beer\nDrink: Ale\n  price: 9", "Ale"],
  ])("a value with no home there is named, never swapped: %j", async (houseRules, drink) => {
    const seating = await compared(houseRules, `set Ada's favourite to ${drink}`);
    expect(() => seating.sheet("Ada")).toThrow(`no place for Ada's "favourite: ${drink}"`);
  });

  test("a sheet is described by its own fields, although a name has passed on", async () => {
    const seating = await compared(
      "rename Patron's brawn to might\nchange sheet Patron\n  new brawn: number = 9",
      "set Ada's might to 4",
    );
    const [first] = describeFields(seating.table, seating.sheet("Ada"));
    expect(first).toMatchObject({ name: "brawn", shown: "4" });
  });

  test("a field that the game lacks is left out, and said to be", async () => {
    const seating = await compared("change sheet Patron\n  new fame: number = 2");
    expect(seating.sheet("Ada") && seating.said).toEqual([expect.stringContaining("fame: 2")]);
  });
});
