import { chartAsText } from "@houserule/analysis";
import { tell } from "@houserule/engine";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { replay } from "@houserule/packs/table";
import { describe, expect, test } from "vitest";
import { cast } from "../src/editing/index.ts";
import { Build, Project } from "../src/index.ts";
import { dialsOf, diceExperiment, experiment, pinned } from "../src/odds/index.ts";
import { toldFight } from "../src/odds/told.ts";
import { Referee, Sitting } from "../src/table/index.ts";

const RULES = `
kind Weapon
  damage: dice
  reach: number = 0
Weapon: Spear
  damage: 1d2

kind Spell
  cost: number
  force: number = 0
Spell: Might
  cost: 9
  force: 3
Spell: Scribe
  cost: 1

sheet Hero
  level: number = 1
  base might: number = 0
  might = base might + sum(spells, its force)
  health: pool up to 2 * level
  spoils: number = 0
  weapon: Weapon = Spear
  spells: ranks of Spell

  action advance
    increase level by 1

  action save(): yes or no
    result roll d4 > 1

  action hit(foe: Hero)
    if roll d6 + might + weapon's reach >= 4
      decrease foe's health by roll weapon's damage

Hero: Ann
Hero: Wolf
Hero: Sage
  level: 3

encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      if standing has hero and count(foes(hero)) > 0
        do hero's hit(first(foes(hero)))
  at end
    for each hero in standing
      increase hero's spoils by 1
`;
const CHOOSING = RULES.replace(
  "    if roll d6 + might",
  "    choose care from list(0, 1)\n    if roll d6 + care + might",
);

async function projectOf(rules = RULES) {
  const pack = await loadPackFrom(memoryFiles([["/game.rules", rules]]), ".", { from: "/" });
  return new Project(new Build(pack));
}
const plain = await projectOf();
const ask = async (question, method = {}, project = plain) =>
  (await experiment(project, question, { method })).json();
const duel = (a, b, more, method, project) =>
  ask({ is: "duel", sides: [a, b], ...more }, method, project);
const sweep = (vary, more, method) =>
  ask({ is: "sweep", sides: ["Ann", "Wolf"], vary, ...more }, method);
const winsAfterEditing = async (from, to) =>
  (await duel("Ann", "Wolf", {}, {}, await projectOf(RULES.replace(from, to))))["a wins"];

describe("a side", () => {
  test.each(["3 Wolf", "3 wolves", "3x Wolf", "Wolf, 2 Wolf"])("may be %s", async (side) => {
    expect(await duel("Sage", side)).toEqual(await duel("Sage", "Wolf, Wolf, Wolf"));
  });

  test.each([
    ["0 Wolf", "at least one"],
    ["99999999999 Wolf", "limit"],
    ["2 Wolff", '"Wolff"'],
    ["party", "no party"],
  ])("may not be %s", (side, message) => expect(duel("Ann", side)).rejects.toThrow(message));

  test("may be the party that the campaign has named, or else its characters", async () => {
    const project = await projectOf();
    const anteroom = { waiting: () => [], leaveWaiting: async () => {} };
    const referee = new Referee(new Sitting(project, { fixedSeed: 1 }), anteroom);
    await referee.carryOut({ command: { is: "create", name: "Kit", like: "Sage" } });
    await referee.hear("party is Wolf");
    await referee.hear("party is kit, Ann");
    expect(await duel("party", "Wolf", {}, {}, project)).toEqual(await duel("Sage, Ann", "Wolf"));
    await referee.hear("fight the party against 2 Wolf");
    const state = await project.store.read();
    expect(state.files.get("table.txt")).toMatch(/side: Kit, Ann\n\s+side: Wolf, Wolf 2/);
    const replayed = replay(await project.forPlay(), [...state.history()].reverse());
    expect(replayed).toMatchObject({ replayed: 4, different: [] });
    await referee.hear("party is nobody");
    expect(await duel("party", "Wolf", {}, {}, project)).toEqual(await duel("Sage", "Wolf"));
  });
});

describe("a duel's end", () => {
  const of = [
    "Ann's health <= 0",
    "Ann's spoils",
    "count(standing)",
    "round",
    "[Wolf 2]'s health > 0",
  ];

  test.each([
    ["no choices", RULES],
    ["best play", CHOOSING],
  ])("is measured alike, exactly and by simulation, with %s", async (_, rules) => {
    const project = await projectOf(rules);
    const exact = await duel("Ann", "2 Wolf", { of }, {}, project);
    const rolled = await duel("Ann", "2 Wolf", { of }, { runs: 20_000, effort: 0.2 }, project);
    expect(exact.exact).toBe(true);
    expect(exact["a wins"]).toBeCloseTo(
      (await duel("Ann", "2 Wolf", {}, {}, project))["a wins"],
      9,
    );
    expect(exact.of["Ann's health <= 0"].chances.yes).toBeCloseTo(exact["b wins"], 8);
    expect(exact.of["Ann's spoils"].mean).toBeCloseTo(exact["a wins"], 8);
    expect(exact.of.round.mean).toBeCloseTo(exact["mean rounds"], 5);
    expect(exact.of["count(standing)"].mean).toBeGreaterThan(1);
    for (const formula of of)
      expect(rolled.of[formula].mean).toBeCloseTo(exact.of[formula].mean, 1);
  });

  test("in a row, wounds are kept and each foe is fresh", async () => {
    // With 1 health, Ann wins 2/3 of her fights unhurt, against a wolf that one blow fells.
    const frail = await projectOf(RULES.replace("2 * level", "level"));
    const asked = { inARow: true, of: ["Ann's spoils"] };
    const { beaten, of } = await duel("Ann", "Wolf", asked, {}, frail);
    expect(beaten.chances[0]).toBeCloseTo(1 / 3, 1);
    expect(Math.abs(beaten.mean - 2)).toBeLessThan(0.1);
    expect(of["Ann's spoils"]).toEqual(beaten);
    const hardy = await duel("Sage", "Wolf", { inARow: true });
    expect(hardy.beaten.mean).toBeLessThan(10);
    expect(hardy["a wins"]).toBeGreaterThan(0.95);
  });
});

describe("odds", () => {
  const odds = (actions, formula, method) => ask({ is: "action", actions, formula }, method);

  test("see a let of the action", async () => {
    const { chances, exact } = await odds(["let saved = do Ann's save"], "saved");
    expect([chances, exact]).toEqual([{ no: "1/4", yes: "3/4" }, true]);
    const both = await odds(["let n = roll d2", "set Ann's spoils to n"], "n + Ann's spoils");
    expect(both.chances).toEqual({ 2: "1/2", 4: "1/2" });
  });

  test("of a counted fight are simulated when runs are asked for", async () => {
    const fight = ["fight Sage against 2 Wolf"];
    const { mean, exact, runs } = await odds(fight, "Sage's spoils", { runs: 5000 });
    expect([exact, runs]).toEqual([false, 5000]);
    expect(mean).toBeCloseTo((await duel("Sage", "2 Wolf"))["a wins"], 1);
  });

  test("of dice past the limit are simulated", () => {
    const { exact, mean } = diceExperiment({ dice: "1000d1000" }).json();
    expect(exact).toBe(false);
    expect(Math.abs(mean - 500_500)).toBeLessThan(300);
  });
});

describe("a sweep", () => {
  test.each([
    ["might=2", "Hero: Ann", "$&\n  base might: 2"],
    ["Spell: Might=1", "Hero: Ann", "$&\n  spells: Might"],
    ["level=4", "Hero: Ann", "$&\n  level: 4"],
    ["Wolf's level=2", "Hero: Wolf", "$&\n  level: 2"],
    ["Spear's damage=1d4+1", "1d2", "1d4+1"],
    ["spear’s reach=2", "  damage: 1d2", "$&\n  reach: 2"],
  ])("of %s is the same as editing the rules", async (vary, from, to) => {
    const { rows } = await sweep(vary);
    expect(rows[0]["a wins"]).toBeCloseTo(await winsAfterEditing(from, to), 9);
  });

  test("below a fighter's level makes a new one", async () => {
    const { rows } = await sweep("level=1,3", { sides: ["Sage", "Wolf"] });
    const expected = [await duel("Ann", "Wolf"), await duel("Sage", "Wolf")];
    expect(rows.map((row) => row["a wins"])).toEqual(expected.map((odds) => odds["a wins"]));
  });

  test("of two things tries each pair, and draws a heat map", async () => {
    const question = { is: "sweep", sides: ["Ann", "2 Wolf"], vary: ["Wolf=1,3", "level=1,3"] };
    const { json, charts } = await experiment(plain, question);
    const { rows } = json();
    expect(rows.map(({ name }) => name)).toEqual(["1, 1", "1, 3", "3, 1", "3, 3"]);
    expect(rows[0]["a wins"]).toBeCloseTo((await duel("Ann", "Wolf"))["a wins"], 9);
    expect(rows[3]["a wins"]).toBeCloseTo((await duel("Sage", "3 Wolf"))["a wins"], 9);
    expect(chartAsText(charts(60)[0]).join("\n")).toMatch(/^3 .*%.*%/m);
  });

  test("finds the value nearest a target without trying all", async () => {
    const all = await sweep("Wolf's level=1..16");
    const gap = (row) => Math.abs(row["a wins"] - 0.05);
    const { nearest, rows } = await sweep("Wolf's level=1..16", { target: 0.05 });
    expect(nearest).toBe(all.rows.toSorted((a, b) => gap(a) - gap(b))[0].name);
    expect(rows.length).toBeLessThanOrEqual(6);
  });

  test.each([
    ["Spear's damage=sharp", "sharp"],
    ["Spear's damag=1", 'no "damag"'],
    ["Wolf=0..2", "from 1"],
    [["level=1", "level=2"], "twice"],
    [["might=1..100", "Wolf=1..100"], "limit"],
  ])("refuses %s", (vary, message) => expect(sweep(vary)).rejects.toThrow(message));
});

test.each([
  ["exactly", RULES, {}],
  ["by the automatic player", CHOOSING, { runs: 2000, effort: 0.1 }],
])("a spell that changes nothing is no best buy, %s", async (_, rules, method) => {
  const question = { is: "rank", sides: ["Ann", "Wolf"], vary: "spells" };
  const [might, now, scribe] = (await ask(question, method, await projectOf(rules))).rows;
  expect(might).toMatchObject({ name: "Might", "best buy": true });
  expect(scribe).toMatchObject({
    "best buy": false,
    "no difference": true,
    "a wins": now["a wins"],
  });
});

describe("beside other rules", () => {
  const compared = async (houseRules, question, more = "") => {
    const files = memoryFiles([
      ["/house.rules", `uses "game"\n${houseRules}`],
      ["/packs/game/game.rules", `${RULES}\n${more}`],
    ]);
    const project = new Project(new Build(await loadPackFrom(files, ".", { from: "/" })));
    const against = { project: await project.asWritten(), names: ["new", "old"] };
    const findings = await experiment(project, question, { against, method: { runs: 200 } });
    const [{ rows }] = findings.charts(20);
    return rows.map(({ label, extras }) => [label, ...extras]);
  };

  test("each of two sides of one name meets itself", async () => {
    expect(await compared("", { is: "duel", sides: ["3 Wolf", "3 Wolf"] })).toEqual([
      ["3 Wolf (first)", "0.00"],
      ["3 Wolf (second)", "0.00"],
      ["(draw)", "0.00"],
    ]);
  });

  test("a name that only the others lack is said to be missing there", async () => {
    await expect(compared("Hero: Zed", { is: "duel", sides: ["Zed", "Wolf"] })).rejects.toThrow(
      /^It cannot be compared with "old": .*"Zed"/,
    );
  });

  test("so is a name in a typed line", async () => {
    const question = { is: "action", actions: [], formula: "Wolf's pluck" };
    await expect(compared("change sheet Hero\n  new pluck = 1", question)).rejects.toThrow(
      /^It cannot be compared with "old": .*"pluck"/,
    );
  });

  test("an option is swept in both under its new name", async () => {
    const sweep = { is: "sweep", sides: ["Ann", "Wolf"], vary: ["boon=1..2"] };
    const rows = await compared("rename option edge to boon", sweep, "option edge: number = 1");
    expect(rows.map((row) => row.at(-1))).toEqual(["0.00", "0.00"]);
  });

  test("a fighter may go by its new name, with no character saved", async () => {
    const duel = { is: "duel", sides: ["Sage", "3 Wargs"] };
    expect((await compared("rename Hero: Wolf to Warg", duel))[1]).toEqual(["3 Warg", "0.00"]);
  });

  test.for([
    ["Hero: Wolf to Warg", "Warg's level=1,2"],
    ["Hero: Wolf to Warg", "Wolf's level=1,2"],
    ["Hero: Wolf to Warg", "Wargs=1,2"],
    ["Hero: Wolf to Warg", "Wolf=1,2"],
    ["Hero's spoils to loot", "loot=1,2"],
    ["Spell: Might to Power", "Power=1,2"],
    ["Weapon: Spear to Pike", "Pike's reach=1,2"],
  ])("after rename %s, both sweep %s", async ([renamed, vary]) => {
    const sweep = { is: "sweep", sides: ["Sage", "Wolf"], vary };
    const rows = await compared(`rename ${renamed}`, sweep);
    expect(rows.map((row) => row.includes("0.00"))).toEqual([true, true]);
  });

  test("a renamed entrant of a round robin meets its old self", async () => {
    const rows = await compared("rename Hero: Wolf to Warg", { is: "round robin", sides: [] });
    expect(Object.fromEntries(rows)).toEqual({ Sage: "0.00", Ann: "0.00", Warg: "0.00" });
  });
});

describe("what is worth varying", () => {
  const LAIR = `
kind Claw
  damage: dice
Claw: Nail
  damage: 1d2
Claw: Talon
  damage: 1d8
kind Breed
  claw: Claw
Breed: Imp
  claw: Nail
sheet Beast
  age: number = 5
  brawn: number = 2
  breed: Breed = Imp
  claw: Claw = Nail
  health: pool up to 12
Beast: Gog
Beast: Magog
encounter of Beast
  out when health <= 0
  each round
    for each beast in standing
      if roll d2 is 1
        decrease first(foes(beast))'s health by roll beast's breed's claw's damage + beast's brawn
`;
  const sides = ["Gog", "Magog"];

  test("the first number to try is one that bears on the fight", async () => {
    const dials = await dialsOf(await projectOf(LAIR), sides);
    expect(dials.filter(({ isTelling }) => isTelling).map(({ name }) => name)).toEqual(["brawn"]);
  });

  test("a field that the rules pass over leads to its namesake, which takes every entry", async () => {
    const project = await projectOf(LAIR);
    const ranked = (vary) => experiment(project, { is: "rank", sides, vary });
    const [idle] = (await ranked("claw")).charts(20);
    expect(idle.notes[0]).toContain(`The rules may use "Imp's claw" in its place`);
    const { rows } = (await ranked("Imp's claw")).json();
    expect(rows.map(({ name }) => name).sort()).toEqual(["Nail", "Talon"]);
    expect(rows[0]["mean rounds"]).not.toBe(rows[1]["mean rounds"]);
  });
});

test("a told fight says who chooses, and what changes where the rules say nothing", async () => {
  const silent = `sheet Duck
  feathers: number = 2
Duck: Huey
Duck: Dewey
  feathers: 9
encounter of Duck
  out when feathers <= 0
  each round
    for each duck in standing
      choose pluck from list(1, 0)
      choose foe from foes(duck)
      decrease foe's feathers by pluck
`;
  const told = async (rules) =>
    (
      await toldFight(await projectOf(rules), ["Dewey", "Huey"], { seed: 1, play: "first" })
    ).events.map(tell);
  expect((await told(silent)).slice(0, 6)).toEqual([
    "Round 1",
    "Dewey's pluck: 1",
    "Huey's pluck: 1",
    "Dewey: feathers 9 → 8",
    "Huey: feathers 2 → 1",
    "Round 2",
  ]);
  expect((await told(`${silent}      say "Quack."`)).join()).not.toContain("→");
  const moulting = `kind Mark\nMark: Bald\n${silent}      give Bald to foe`;
  expect(await told(moulting.replace("= 2", "= 2\n  marks: list of Mark"))).toContain(
    "Huey: feathers 2 → 1, marks + Bald",
  );
});

test.each([
  ["friend: optional Hero", "friend", "holds a sheet"],
  ["friends: list of Hero", "friends", "holds a sheet"],
  ["kick: dice = 1d4", "kick", '"kick=1d6, 1d8"'],
])("the advice on ranking %s can be taken", async (field, vary, advice) => {
  const project = await projectOf(RULES.replace("spoils: number = 0", `$&\n  ${field}`));
  const asked = ask({ is: "rank", sides: ["Ann", "Wolf"], vary }, {}, project);
  await expect(asked).rejects.toThrow(advice);
});

test("a swept value may have a comma in its brackets", async () => {
  const { rows } = await sweep("Spear's damage={1d2,1d4}kh1, 1d4");
  expect(rows.map(({ name }) => name)).toEqual(["{1d2,1d4}kh1", "1d4"]);
});

test("each dial varies what it is offered for, though a field has its name", async () => {
  const rules = RULES.replace("Hero: Ann", "Hero: Ann\n  spells: Might 1");
  const project = await projectOf(`${rules}option spoils: number = 7`);
  const sides = ["Ann", "Wolf"];
  const dials = await dialsOf(project, sides);
  const { name, values } = dials.find(({ is }) => is === "rank");
  const swept = await ask({ is: "sweep", sides, vary: `${name}=${values}` }, {}, project);
  expect(swept.varies).toBe("Ann's Might rank");
  expect(dials.find(({ name }) => name === "spoils").is).toBe("number");
});

test("odds that are pinned for the party follow who is in it", async () => {
  const files = memoryFiles([
    ["/house.rules", 'uses "game"'],
    ["/packs/game/game.rules", RULES],
  ]);
  const project = new Project(new Build(await loadPackFrom(files, ".", { from: "/" })));
  const anteroom = { waiting: () => [], leaveWaiting: async () => {} };
  const referee = new Referee(new Sitting(project, { fixedSeed: 1 }), anteroom);
  const odds = (a) => pinned(project, { pin: { is: "duel", a, b: "Wolf" }, thorough: false });
  for (const name of ["Ann", "Sage"]) {
    await referee.hear(`party is ${name}`);
    expect(await odds("party")).toEqual(await odds(name));
  }
});

test("the rules to compare with get an option that has been renamed", async () => {
  const files = memoryFiles([
    ["/house.rules", 'uses "game"\nrename option edge to boon'],
    ["/packs/game/game.rules", "option edge: number = 1"],
  ]);
  const build = new Build(await loadPackFrom(files, ".", { from: "/" }));
  const base = await new Project(build, { options: [["boon", "5"]] }).asWritten();
  expect(base.options).toEqual([["edge", "5"]]);
});

test.each(['uses "../p"\u00a0over „../q“', 'uses"../p"over"../q"'])(
  "the game under %j has its collisions settled",
  async (uses) => {
    const files = memoryFiles([
      ["/b/b.rules", "option edge: number = 1"],
      ["/p/p.rules", 'uses "../b"\nchange option edge = 2'],
      ["/q/q.rules", 'uses "../b"\nchange option edge = 3'],
      ["/h/h.rules", `${uses}\noption toll: number = 1`],
    ]);
    const project = new Project(new Build(await loadPackFrom(files, "./h", { from: "/" })));
    expect(await project.asWritten()).toBeDefined();
  },
);

test("a counted fight in an action may last for a formula's time", async () => {
  const after = (time) =>
    ask({
      is: "action",
      actions: [`fight Sage against 2 Wolf for ${time}`],
      formula: "Sage's health",
    });
  expect(await after("(1 + 1) rounds")).toEqual(await after("2 rounds"));
});

test("the fight to start from is within one encounter", async () => {
  const army = `sheet Army
  men: number = 3
Army: Host
encounter of Army
  out when men <= 0
  each round
    for each army in standing
      decrease army's men by 1`;
  expect((await cast(await projectOf(`${army}${RULES}`))).sides).toEqual(["Host", "Host"]);
});

test("the rules to compare with have the campaign, though it was given no store", async () => {
  const project = await projectOf();
  expect((await project.under(plain.build)).store).toBe(project.store);
});

test("a question to the rules to compare with may use the house rules' names", async () => {
  const house = `rename sheet Hero to Champion
rename Champion: Sage to Seer
rename Hero's hit to [strike and run]
rename Hero's level to spoils
rename Hero's spoils to level
rename unit gold to crown
rename option toll to fee`;
  const game = `unit gold\noption toll: gold = 4\n${RULES}`;
  const [base, renamed] = [await projectOf(game), await (await houseOver(game, house)).asWritten()];
  const after = async (project, actions, formula) =>
    ask({ is: "action", actions, formula }, {}, project);
  const expected = await after(
    base,
    ["let n = Sage's level", "Wolf's hit(Sage)"],
    "Sage's health + n + (toll + 2 gold) / 1 gold",
  );
  expect(expected.mean).toBe("57/4");
  expect(
    await after(
      renamed,
      ["let n = Seer's spoils", "Wolf's [strike and run](Seer)"],
      "Seer's health + n + (fee + 2 crown) / 1 crown",
    ),
  ).toEqual(expected);
  const measured = async (project, hero, formula) =>
    Object.values((await duel(hero, "2 Wolf", { of: [formula] }, {}, project)).of)[0].mean;
  const spoils = await measured(base, "Sage", "[Wolf 2]'s spoils");
  expect(spoils).toBeLessThan(1);
  expect(await measured(renamed, "Seer", "[Wolf 2]'s level")).toBe(spoils);
});

async function houseOver(game, house, options) {
  const files = memoryFiles([
    ["/house.rules", `uses "game"\n${house}`],
    ["/packs/game/game.rules", game],
  ]);
  return new Project(new Build(await loadPackFrom(files, ".", { from: "/" })), { options });
}

test("the rules to compare with do not get an option that only has a renamed one's name", async () => {
  const house = "rename option edge to boon\noption edge: number = 3";
  const project = await houseOver("option edge: number = 1", house, [["edge", "5"]]);
  expect((await project.asWritten()).options).toEqual([]);
});

test("options that have swapped their names keep their values in the rules to compare with", async () => {
  const game = "option edge: number = 1\noption boon: number = 2";
  const house = "rename option edge to boon\nrename option boon to edge";
  const project = await (await houseOver(game, house, [["edge", "50"]])).asWritten();
  const { mean } = await ask(
    { is: "action", actions: [], formula: "10 * edge + boon" },
    {},
    project,
  );
  expect(mean).toBe("501");
});
