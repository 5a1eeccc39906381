/** A slip in the rules or in a file costs nothing once it is put right. */
import { compile } from "@houserule/compiler";
import { show } from "@houserule/engine/internal";
import { expect, test } from "vitest";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";
import { Evening } from "./support.ts";

const RULES = `kind Card
Card: Sun
Card: Moon
Card: Fever
  every 3 rounds
    decrease health by 1
sheet Bag
  coins: number = 0
Bag: Sack
sheet Box
Box: Tin

sheet Hero
  luck: number = 0
  health: pool up to 30
  motto: text = Onward
  hand: list of Card = Sun, Moon, Sun
  purse: own Bag = Sack
  bags: list of own Bag
  eyed: optional Bag
  mate: optional Hero
  effects from hand
  action shout(words: text)
    set motto to words
  action pay(first sum: number, second sum: number)
    set luck to second sum
  action renew
    take Fever from me
    give Fever to me
Hero: Wolf

encounter of Hero
  alarm: number = 0
  out when health <= 0
  each round
    for each hero in standing
      say "{hero} hits."
      increase alarm by 1
    for each hero in standing
      say "{hero} rests."
`;

async function rulesOf(text) {
  const files = memoryFiles([["/home/game.rules", text]]);
  const compilation = compile(await loadPackFrom(files, ".", { from: "/home" }));
  return { game: compilation.game(), compilation };
}

const SHARED_SACK = [
  "give Sack to Ann's bags",
  "set first(Ann's bags)'s coins to 99",
  "set Bo's eyed to first(Ann's bags)",
];
const HAND_OVER = "give first(Ann's bags) to Cy's bags";

async function evening(...lines) {
  const played = new Evening(await rulesOf(RULES));
  for (const name of ["Ann", "Bo", "Cy"]) played.run({ is: "create", name, kind: "Hero" });
  const run = (...typed) => typed.map((line) => played.run(line));
  run(...lines);
  return {
    played,
    run,
    shown: (formula) => show(played.value(formula)),
    async withRules(from, to, work) {
      const right = played.rules;
      played.rules = await rulesOf(RULES.replace(from, to));
      work();
      played.rules = right;
    },
    whileBroken(name, work) {
      played.editByHand(name, (text) => text.replace("luck: ", "luck: x"));
      work();
      played.editByHand(name, (text) => text.replace("luck: x", "luck: "));
    },
  };
}

test.each([
  ["own Bag = Sack", "own Box = Tin", "Ann's purse's coins", "7"],
  ["  bags: list of own Bag\n", "", "first(Ann's bags)'s coins", "99"],
  [/hand: list .*/, "hand: ranks of Card", "Ann's hand", "Sun, Moon, Sun"],
  ["pool up to", "pool from 0 up to", "Ann's health", "-3"],
])("%s can become %j for a while", async (from, to, formula, value) => {
  const start = [...SHARED_SACK, "set Ann's purse's coins to 7", "set Ann's health to -3"];
  const { run, shown, withRules } = await evening(...start);
  await withRules(from, to, () => run("set Ann's luck to 1"));
  expect(shown(formula)).toBe(value);
  run("set Ann's luck to 2");
  expect(shown(formula)).toBe(value);
});

test("an entry's rhythm outlasts a while without its hook", async () => {
  const { played, run, withRules } = await evening("pass 2 rounds", "give Fever to Ann");
  await withRules(/ {2}every 3.*\n.*\n/, "", () => run("set Ann's luck to 1"));
  expect(played.text("ann")).toContain("Fever (since round 2)");
});

test("a belonging is written in its owner's file, whoever points at it", async () => {
  const { played } = await evening(...SHARED_SACK, HAND_OVER);
  expect(played.text("cy")).toContain("coins: 99");
  expect(played.text("bo")).toMatch(/eyed: Sack #\d of Cy/);
});

test("a belonging keeps its label while a file that names it cannot be read", async () => {
  const { run, shown, whileBroken } = await evening(...SHARED_SACK);
  whileBroken("bo", () => run(HAND_OVER, "give Sack to Ann's bags"));
  expect(shown("Bo's eyed is first(Cy's bags)")).toBe("yes");
});

test("a giver who cannot be read stays through time, but is not that of a new gift", async () => {
  const { played, run, whileBroken } = await evening("give Fever to Ann by Bo for 9 rounds");
  whileBroken("bo", () => run("pass 1 round"));
  expect(played.text("ann")).toContain("Fever (8 rounds left; by Bo)");
  whileBroken("bo", () => run("Ann's renew"));
  expect(played.text("ann")).not.toContain("by Bo");
});

test("a file that names a broken one is not blamed, though it was edited too", async () => {
  const { played, whileBroken } = await evening("set Bo's mate to Ann");
  played.editByHand("bo", (text) => `// Played by Kim\n${text}`);
  whileBroken("ann", () => {
    expect(played.campaign.seat().absent.map(({ name }) => name)).toEqual(["Ann"]);
  });
});

test.each([
  ["  each round\n", '  each round\n    say "Dawn."\n'],
  [/(^ {4}for each.*hits.*alarm by 1\n)(.*)/ms, "$2$1"],
  [/ {2}alarm: .*\n| +increase alarm.*\n/g, ""],
])("a fight waits, whole, while %s is changed under it", async (from, to) => {
  const { played, run, withRules } = await evening("fight Ann against Wolf", "next");
  await withRules(from, to, () => {
    expect(() => run("next")).toThrow("cannot go on");
    expect(() => run("dismiss Wolf")).toThrow("cannot go on");
    run("note We wait.");
  });
  expect(played.state.files.get("table.txt")).toContain("alarm: 1");
  expect(run("next")[0].entry.events).toContainEqual({ is: "say", text: "Wolf hits." });
});

test("a fight goes on where its step is edited in place, or more follow", async () => {
  const { run, withRules } = await evening("fight Ann, Bo against Wolf", "next");
  const next = () => run("next")[0].entry.events[0].text;
  await withRules("hits", "strikes", () => expect(next()).toBe("Bo strikes."));
  const longer = RULES.replace("hits", "strikes").concat('    say "Dusk."\n');
  await withRules(RULES, longer, () => expect(next()).toBe("Wolf strikes."));
});

test.each([
  ["Ann's shout(Bo's motto)", "Ann's motto", "Aha"],
  ["Ann's shout(\"Luck {Bo's luck}\")", "Ann's motto", "Luck 0"],
  ["Ann shout Bo's motto", "Ann's motto", "Bo's motto"],
  ["Ann pay 1,500, 7", "Ann's luck", "7"],
  ["Ann's pay(5,100)", "Ann's luck", "100"],
  ["Note Taker's pay(1, 2)", "Note Taker's luck", "2"],
])("%s is read as it is meant", async (line, formula, value) => {
  const newcomer = { is: "create", name: "Note Taker", kind: "Hero" };
  const { shown } = await evening(newcomer, "set Bo's motto to Aha", line);
  expect(shown(formula)).toBe(value);
});

test("a giver's label follows it to another file", async () => {
  const { played, run } = await evening();
  played.rules = await rulesOf(RULES.replace("  mate:", "  pets: list of own Hero\n  mate:"));
  run("give Wolf to Bo's pets", "give Fever to Ann by first(Bo's pets)");
  expect(played.text("ann")).toContain("Fever (by Wolf #1 of Bo)");
  run("give first(Bo's pets) to Ann's pets");
  expect(played.text("ann")).toContain("Fever (by Wolf #1)");
});
