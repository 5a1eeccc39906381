import { compile } from "@houserule/compiler";
import { readField } from "@houserule/engine/internal";
import { expect, test } from "vitest";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";
import { Evening } from "./support.ts";

const RULES = `
kind Trait
Trait: Warden
  for each ward in allies(me)
    add 5 to ward's health
Trait: Stench
  for each other in present where it is not me
    subtract 1 from other's nerve
unit silver
unit gold = 10 silver
kind Supply
Supply: Ration
kind Card
Card: Ace
Card: King

sheet Bag
  bags: list of own Bag
Bag: Pouch
Bag: Sack
  bags: Pouch, Pouch

kind Curse
Curse: Rot
  each round
    decrease health by 1

sheet Fog
  for each other in present
    subtract 2 from other's nerve

sheet Soldier
  health: pool up to 10
  traits: list of Trait
  supplies: counts of Supply
  bags: list of own Bag = Sack
  form: optional Soldier
  curses: list of Curse
  bottled: list of own Fog
  fights: number = 0
  deck: list of Card = Ace, King, Ace
  effects from traits, curses
  nerve = 5
  action create
    set form to Troll
  action summon
    join new Soldier named "Hound of {me}" for 2 rounds with me
  action bribe
    choose offer from list(1 gold, 5 gold)
  action curse
    decrease Troll's health by 3
  action blight
    give Rot to Troll for 2 rounds
  action bottle
    give new Fog named "Mist" to me
  action uncork
    take first(bottled) from me
  action rummage
    set first(Troll's bags)'s bags to list(Pouch)
  action conjure
    let fog = new Fog
  action charm(foe: Soldier)
    join foe with me
Soldier: Troll
  traits: Stench
  each round
    increase fights by 1
Soldier: Rat

encounter of Soldier
  out when health <= 0
  each round
    for each soldier in standing
      say "{soldier} waits."
  at end
    for each soldier in standing
      increase soldier's fights by 1
`;

async function evening(...lines) {
  const files = memoryFiles([["/home/company.rules", RULES]]);
  const compilation = compile(await loadPackFrom(files, ".", { from: "/home" }));
  const played = new Evening({ game: compilation.game(), compilation });
  for (const name of ["Ann", "Bo"]) played.run({ is: "create", name, kind: "Soldier" });
  const run = (...typed) => typed.map((line) => played.run(line, { sparing: true }));
  const read = (name, field) => {
    const sheet = played.campaign.seat().sheet(name);
    return readField(sheet.table, sheet, sheet.table.catalogue.field(sheet.kind, field));
  };
  run(...lines);
  return { played, run, read, table: () => played.state.files.get("table.txt") };
}

test("a summoned being is saved with its time, goes by its name, and comes back with undo", async () => {
  const { run, read, table } = await evening("fight Ann against Rat", "Ann's summon");
  expect(table()).toContain("Soldier: Hound of Ann\n  lasts for: 2 rounds");
  run("decrease Hound of Ann's health by 3", "next round");
  expect(table()).toContain("lasts for: 1 round\n");
  run("next round");
  expect(table()).not.toContain("Hound");
  run("undo");
  expect(read("Hound of Ann", "health")).toBe(7);
  expect(table()).toContain("side: Ann, Hound of Ann");
});

test("an area that nothing names stays until it is dismissed", async () => {
  const { run, read } = await evening("Ann's conjure");
  expect(read("Bo", "nerve")).toBe(3);
  run("dismiss Fog #1");
  expect(read("Bo", "nerve")).toBe(5);
});

test("a numbered sheet goes by its bare name, while no other has it", async () => {
  const { played, run } = await evening("Ann's conjure");
  expect(played.campaign.seat().sheet("fog").kind.name).toBe("Fog");
  run("Ann's conjure");
  expect(() => played.campaign.seat().sheet("Fog")).toThrow("could mean several");
});

test("a ready-made sheet is present once it enters, not because a field points at it", async () => {
  const { run, read } = await evening();
  expect(read("Ann", "nerve")).toBe(5);
  run("enter Troll");
  expect(read("Ann", "nerve")).toBe(4);
  run("dismiss Troll");
  expect(read("Ann", "nerve")).toBe(5);
});

test("a pool that an ally has raised is read back whole, and drops when the fight ends", async () => {
  const { run, read } = await evening("give Warden to Bo", "fight Ann, Bo against Rat");
  run("increase Ann's health by 9", "next");
  expect(read("Ann", "health")).toBe(15);
  run("end");
  expect([read("Ann", "health"), read("Ann", "fights")]).toEqual([10, 1]);
});

test("a side that all have left is saved", async () => {
  const { run, table } = await evening("fight Ann against Bo against Rat", "Ann's charm(Bo)");
  expect(table()).toContain("  side: Ann, Bo\n  side:\n  side: Rat\n");
  run("join Bo with Rat");
  expect(table()).toContain("  side: Ann\n  side:\n  side: Rat, Bo\n");
});

test("counts and bags pass from one character's file to another's", async () => {
  const { played, run } = await evening("give 5 Ration to Ann", "give Ration to Ann");
  run("take 2 Ration from Ann", "give first(Ann's bags) to Bo");
  expect(played.text("ann")).toContain("supplies: Ration 4");
  expect(played.text("ann")).not.toContain("Pouch");
  expect(played.text("bo").match(/^Bag: Pouch #/gm)).toHaveLength(4);
});

test("with real dice, a draw asks what came up, and tells which copy went", async () => {
  const { played } = await evening();
  const { question } = played.run("draw from Ann's deck", { realDice: true });
  expect(question.options.map(({ name }) => name)).toEqual(["Ace", "King", "Ace (2)", "At random"]);
  const { entry } = played.run("draw from Ann's deck", { realDice: true, answers: ["Ace (2)"] });
  expect(entry.events[0]).toMatchObject({ is: "roll", faces: [3], item: "Ace" });
  expect(entry.changes).toEqual([{ sheet: "Ann", field: "deck", before: "Ace", after: "" }]);
  expect(played.text("ann")).toContain("deck: Ace, King\n");
});

test.each(["curse", "rummage"])(
  "a ready-made sheet stays offstage after a rule's %s",
  async (deed) => {
    const { played, run, read, table } = await evening(`Ann's ${deed}`, "Bo's curse");
    const health = deed === "curse" ? 4 : 7;
    expect(table()).toContain("Soldier: Troll\n  like: Troll\n  offstage: yes\n");
    expect(read("Ann", "nerve")).toBe(5);
    expect(played.campaign.guests().seating.sheet("Troll").health).toBe(10);
    run("enter Troll");
    expect(table()).not.toContain("offstage");
    expect([read("Ann", "nerve"), read("Troll", "health")]).toEqual([4, health]);
    run("undo");
    expect(read("Ann", "nerve")).toBe(5);
  },
);

test("a choice among amounts says what each is in its unit", async () => {
  const { played } = await evening();
  expect(played.run("Ann's bribe").question.options).toMatchObject([
    { name: "10", facts: "1 gold" },
    { name: "50", facts: "5 gold" },
  ]);
});

test("belongings that stay in a list that is set keep all that is theirs", async () => {
  const { played, run } = await evening("set Sack #1 of Ann's bags to Pouch");
  run("set Ann's bags to Pouch, Sack");
  expect(played.text("ann")).toMatch(/bags: Pouch #\d, Sack #1\n/);
  expect(played.text("ann")).toMatch(/Bag: Sack #1\n {2}like: Sack\n {2}bags: Pouch #\d\n/);
});

test("a ready-made sheet's hooks wait until it enters, but for what it is given for a time", async () => {
  const { run, read } = await evening("Ann's blight", "pass 5 rounds", "enter Troll");
  expect([read("Troll", "fights"), read("Troll", "health")]).toEqual([0, 8]);
  run("pass 3 rounds");
  expect(read("Troll", "fights")).toBe(3);
});

test("a belonging that is put down stays on the table", async () => {
  const { played, run, read, table } = await evening("Ann's bottle");
  expect(played.text("ann")).toContain("Fog: Mist #1");
  run("Ann's uncork");
  expect(played.text("ann")).not.toContain("Mist");
  expect(table()).toContain("Fog: Mist #1");
  expect(read("Bo", "nerve")).toBe(3);
});

test("a copy of a ready-made sheet that was dismissed is a fresh one", async () => {
  const { read } = await evening(
    "decrease Rat's health by 4\ndismiss Rat\nset Ann's form to new Rat",
  );
  expect(read("Ann", "form").health).toBe(10);
});
