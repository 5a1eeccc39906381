import { compile } from "@houserule/compiler";
import { describe, expect, test } from "vitest";
import { runExample, runExamples } from "../src/index.ts";
import { BRAWL, compiled } from "./support/games.ts";

const RULES = `${BRAWL}
Weapon: Cosh
  also called: Sap
  damage: 1d3
  price: 1

extend sheet Brawler
  action arm
    choose arm from all Weapon
    set weapon to arm
  action boast
    choose loudness from numbers(1, 3)
    require roll d6 > loudness else "{me} is shouted down."
`;

function run(...lines) {
  const compilation = compiled(`${RULES}\nexample it\n  ${lines.join("\n  ")}`);
  const [example] = compilation.examples;
  expect(example.diagnostics).toEqual([]);
  return runExample(compilation.game(), example.load());
}

const failureOf = (...lines) => run(...lines).failure?.message;

describe("an example with its dice given", () => {
  test("passes, and tells what happened", () => {
    const { passed, events } = run("dice 4, 3", "do Ann's hit(Bob)", "expect Bob's vigour is 3");
    expect(passed).toBe(true);
    expect(events.map(({ total }) => total)).toEqual([4, 3]);
  });

  test("says what each side of a failed expect came to, and where", () => {
    const { failure, events } = run(
      "dice 4, 3",
      "do Ann's hit(Bob)",
      "expect Bob's vigour is Ann's vigour",
    );
    expect(failure.message).toBe("This does not hold: Bob's vigour is 3, and Ann's vigour is 5.");
    expect(failure.place.text).toContain("expect Bob's vigour");
    expect(events).toHaveLength(2);
  });

  test.each([
    [["dice 4", "do Ann's hit(Bob)"], "ran out"],
    [["dice 7", "do Ann's hit(Bob)"], "7 does not fit"],
    [["dice 1, 2, 3", "do Ann's hit(Bob)"], "2 dice were left over: 2, 3."],
    [["choices Maul", "do Ann's arm", "do Ann's arm"], "The choices ran out"],
    [["choices Sword", "do Ann's arm"], '"Sword" does not fit'],
    [["choices Maul, Knife", "do Ann's arm"], "1 choice was left over: Knife."],
    [["dice 1", "do Ann's boast"], "Ann is shouted down."],
    [["dice 6", "expect refusal of Ann's boast"], "This was not refused."],
  ])("fails: %j", (lines, message) => {
    expect(failureOf(...lines)).toContain(message);
  });

  test.each([
    [["choices sap", "do Ann's arm", "expect Ann's weapon is Cosh"]],
    [["choices [Weapon: Maul]", "do Ann's arm", "expect Ann's weapon is Maul"]],
    [["do Ann's arm", "expect Ann's weapon is Bauble"]],
    [["dice 3, 4", "choices 3, 3", "expect refusal of Ann's boast", "do Ann's boast"]],
    [["with option sure hit = 1", "dice 1, 2", "do Ann's hit(Bob)", "expect Bob's vigour is 4"]],
  ])("passes: %j", (lines) => {
    expect(failureOf(...lines)).toBeUndefined();
  });
});

describe("an example over all dice", () => {
  const hit = ["all dice", "do Ann's hit(Bob)"];

  test.each([
    [
      [
        ...hit,
        "expect chance of (Bob's vigour < 6) is 1/2",
        "expect average of (Bob's vigour) is 19/4",
      ],
    ],
    [[...hit, "expect average of (Bob's vigour) is about 4.8", "expect Bob's vigour > 1"]],
    [
      [
        "Brawler: Dee",
        "  brawn: 9",
        "all dice",
        "repeat 12 times",
        "  do Ann's hit(Dee)",
        "expect average of (Dee's vigour) is -1",
      ],
    ],
    [
      [
        "all dice",
        "fight Ann against Bob for 2 rounds",
        "expect chance of (Ann's vigour is 5 and Bob's vigour is 6) is 1/16",
      ],
    ],
    [
      [
        "all dice",
        "fight Ann against Bob",
        "expect chance of (Ann's vigour > 0 and Bob's vigour > 0) is 0",
      ],
    ],
    [
      [
        "all dice",
        "choices Stick",
        "do Ann's arm",
        "do Ann's hit(Bob)",
        "expect chance of (Bob's vigour is 4) is 1/4",
      ],
    ],
    [["all dice", "expect average of (roll 1d6!) is 21/5"]],
    [["all dice", "expect average of (first(roll each 30d10)) is about 5.5"]],
  ])("passes: %j", (lines) => {
    expect(failureOf(...lines)).toBeUndefined();
  });

  test.each([
    [[...hit, "expect chance of (Bob's vigour < 6) is 1/3"], "The chance is 1/2, or about 0.5."],
    [[...hit, "expect average of (Bob's vigour) is about 4.74"], "The average is 19/4"],
    [[...hit, "expect Bob's vigour > 2"], "Bob's vigour is 2"],
    [["dice 1", "expect (roll on list(1, 2)) + (roll on list(1, 2)) > 0"], "The dice ran out"],
    [["expect Bob's vigour is about 4.5"], "Bob's vigour is 6."],
    [["all dice", "do Ann's boast"], "shouted down"],
    [["all dice", "expect first(roll each 30d10) > 0"], "limit"],
    [["all dice", "expect average of (first(roll each 30d10)) is about 5.7"], "simulated"],
  ])("fails: %j", (lines, message) => {
    expect(failureOf(...lines)).toContain(message);
  });
});

describe("a pack's examples", () => {
  const packOf = (name, text, uses = []) => ({
    name,
    files: [{ path: `${name}.rules`, pack: name, text }],
    uses: new Map(uses.map((pack) => [pack.name, pack])),
    spreadsheets: new Map(),
  });
  const base = packOf(
    "base",
    `${BRAWL}\nexample holds\n  expect Ann's brawn is 0\nexample moves\n  expect Knife's price is 5 coins\nexample vanishes\n  expect Bauble's price is 50 coins`,
  );
  const layer = packOf(
    "layer",
    `uses "base"\nchange Weapon: Knife\n  price: 6\nremove Weapon: Bauble\n# Prices\nexample right\n  expect Knife's price is 6 coins\n# Others\nexample wrong\n  expect Ann's brawn is 1`,
    [base],
  );
  const compilation = compile(layer);

  test("count its own, and report inherited ones that have changed", () => {
    const { results, ...counts } = runExamples(compilation.game(), compilation.examples);
    expect(counts).toEqual({ passed: 1, failed: 1, changed: 2 });
    expect(
      Object.fromEntries(results.map(({ example, outcome }) => [example.title, outcome])),
    ).toEqual({
      holds: "passed",
      moves: "changed",
      vanishes: "changed",
      right: "passed",
      wrong: "failed",
    });
  });

  test("can be picked by title or heading", () => {
    const titles = (only) =>
      runExamples(compilation.game(), compilation.examples, { only }).results.map(
        ({ example }) => example.title,
      );
    expect(titles("PRICES")).toEqual(["right"]);
    expect(titles("ron")).toEqual(["wrong"]);
  });
});

test.each(["dice 1, 6", "all dice"])("with %s, a refused action uses up its answers", (dice) => {
  const compilation = compiled(`${RULES}
extend sheet Brawler
  action dare
    choose stake from numbers(1, 2)
    increase brawn by roll d6
    require stake is 2 else "Too timid."

example it
  ${dice}
  choices 1, 2
  expect refusal of Ann's dare
  do Ann's dare
  expect Ann's brawn <= 6`);
  const [example] = compilation.examples;
  expect(runExample(compilation.game(), example.load()).failure).toBeUndefined();
});

test("an example's choices mean what its pack knew by those names", () => {
  const text = `${RULES}
Brawler: Tess
example arming
  choices Cosh, Sap
  do Tess's arm
  expect Tess's weapon is Cosh
  do Tess's arm
  expect Tess's weapon is Cosh`;
  const house =
    'uses "game"\nrename Weapon: Cosh to Bludgeon\nWeapon: Cosh\n  damage: 1\n  price: 1';
  const { pack } = compiled(text);
  const files = [{ path: "house.rules", pack: "house", text: house }];
  const compilation = compile({ ...pack, name: "house", files, uses: new Map([["game", pack]]) });
  const example = compilation.examples.find(({ title }) => title === "arming");
  expect(runExample(compilation.game(), example.load()).failure).toBeUndefined();
});
