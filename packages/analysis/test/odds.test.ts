import { formatRatio, ratioToNumber } from "@houserule/dice";
import { Refusal } from "@houserule/engine";
import { describe, expect, test } from "vitest";
import { BRAWL, chancesOf, compiled, oddsAfter } from "./support/games.ts";

function counter(...lines) {
  const head = ["sheet Counter", "  n: number = 0", "  m: number = 0", "  action go"];
  return compiled([...head, ...lines.map((line) => `    ${line}`), "Counter: C"].join("\n"));
}

const after = (...lines) => oddsAfter(counter(...lines), "do C's go", "C's n");

describe("the odds of a formula after an action", () => {
  test("are exact fractions, in rising order", () => {
    const odds = oddsAfter(compiled(BRAWL), "do Ann's hit(Bob)", "Bob's vigour");
    expect(Object.entries(chancesOf(odds))).toEqual([
      ["2", "1/8"],
      ["3", "1/8"],
      ["4", "1/8"],
      ["5", "1/8"],
      ["6", "1/2"],
    ]);
    expect(formatRatio(odds.mean)).toBe("19/4");
  });

  test("may be of a yes or no, an entry, or a formula that rolls by itself", () => {
    const game = compiled(BRAWL);
    expect(chancesOf(oddsAfter(game, "do Ann's hit(Bob)", "Bob's vigour < 4"))).toEqual({
      no: "3/4",
      yes: "1/4",
    });
    const weapon = oddsAfter(game, "", "if roll d3 is 1 then Stick else Maul");
    expect(chancesOf(weapon)).toEqual({ Maul: "2/3", Stick: "1/3" });
    expect(weapon.mean).toBeUndefined();
  });

  test("count a refused action as changing nothing", () => {
    const odds = after("set n to roll d4", 'require n > 1 else "Too low."');
    expect(chancesOf(odds)).toEqual({ 0: "1/4", 2: "1/4", 3: "1/4", 4: "1/4" });
    expect(formatRatio(odds.refused)).toBe("1/4");
  });

  test("are refused where the action always is", () => {
    expect(() => after("set n to roll d4", 'require n > 4 else "Never."')).toThrow(Refusal);
  });

  test("report a fault that only some rolls meet", () => {
    expect(() => after("set n to 6 / (roll d20 - 20)")).toThrow("divides by zero");
  });

  test("merge equal states within a loop", () => {
    const odds = after("repeat 30 times", "  increase n by roll d6");
    expect(formatRatio(odds.mean)).toBe("105");
    expect(chancesOf(odds)[30]).toBe(`1/${6n ** 30n}`);
  });

  test("merge equal states as rounds pass", () => {
    const game = counter("pass 20 rounds");
    const poisoned = compiled(
      `${game.pack.files[0].text}\n  each round\n    increase n by roll d6`,
    );
    expect(formatRatio(oddsAfter(poisoned, "do C's go", "C's n").mean)).toBe("70");
  });

  test("tell apart passes of a loop that look alike", () => {
    expect(chancesOf(after("for each x in list(1, 1, 1)", "  increase n by roll d2 - 1"))).toEqual({
      0: "1/8",
      1: "3/8",
      2: "3/8",
      3: "1/8",
    });
  });

  test("solve a loop that can come round for ever", () => {
    const odds = after("repeat while n is m", "  set n to roll d3", "  set m to roll d3");
    expect(chancesOf(odds)).toEqual({ 1: "1/3", 2: "1/3", 3: "1/3" });
    expect(odds.leftOver.numerator).toBe(0n);
  });

  test.each([
    ["a loop", ["repeat while roll d2 is 1", "  increase n by 1"]],
    ["an action that calls itself", ["if roll d2 is 1", "  increase n by 1", "  do go"]],
  ])("leave %s with endless outcomes off, and say by how much", (_, lines) => {
    const odds = after(...lines);
    expect(chancesOf(odds)).toMatchObject({ 0: "1/2", 1: "1/4", 9: "1/1024" });
    expect(ratioToNumber(odds.leftOver)).toBeGreaterThan(0);
    expect(ratioToNumber(odds.leftOver)).toBeLessThan(1e-12);
  });

  test("count the successes of a large pool", () => {
    const odds = after("set n to count(roll each 40d10 where it >= 7)");
    expect(formatRatio(odds.mean)).toBe("16");
    expect(odds.values).toHaveLength(41);
  });

  test("take a pool that is looked at twice as a bag of faces", () => {
    const odds = after(
      "let faces = roll each 9d6",
      "set n to count(faces where it > 4) - count(faces where it is 1)",
    );
    expect(formatRatio(odds.mean)).toBe("3/2");
  });

  test("keep the order of faces where it matters", () => {
    const odds = after(
      "let faces = roll each 2d3",
      "set n to first(faces) - last(faces) + 0 * count(faces)",
    );
    expect(chancesOf(odds)).toEqual({ "-2": "1/9", "-1": "2/9", 0: "1/3", 1: "2/9", 2: "1/9" });
  });

  test.each([
    ["faces in order", ["set n to first(roll each 30d10)"]],
    ["a long loop", ["repeat 5000 times", "  increase n by roll d100"]],
    ["states that never merge", ["repeat 12 times", "  set n to 10 * n + roll d10"]],
  ])("are simulated for %s, naming the limit", (_, lines) => {
    expect(after(...lines).simulated.because).toContain("limit");
  });

  test("fail on a loop that never ends", () => {
    expect(() => after("repeat while yes", "  set n to roll d2")).toThrow("limit");
  });
});

test("a question that is too large names the roll that made it so", () => {
  const rules = compiled(`
sheet Hero
  told: text = ""
  action babble
    let mood = roll d2
    repeat 4 times
      set told to "{told} {mood} {roll d1000}"
Hero: Ann`);
  const { simulated } = oddsAfter(rules, "do Ann's babble", "Ann's told");
  expect(simulated.because).toContain("game.rules:7");
});

test("odds say when the rules looked for a fight and found none", () => {
  const rules = compiled(`
sheet Hero
  health: pool up to 5
  action blast
    for each hero in standing
      decrease hero's health by roll d2
Hero: Ann
Hero: Bo
encounter of Hero
  out when health <= 0
  each round
    stop`);
  expect(oddsAfter(rules, "do Ann's blast", "Bo's health").missedFight).toBe(true);
  const odds = oddsAfter(rules, "start fight Ann against Bo\ndo Ann's blast", "Bo's health");
  expect([odds.missedFight, chancesOf(odds)]).toEqual([false, { 3: "1/2", 4: "1/2" }]);
});

test("a formula may ask for the order of a deck that the rules only draw from", () => {
  const rules = compiled(`
sheet Hero
  deck: list of number = 1, 2, 1
  action burn
    let card = draw from deck
Hero: Ann`);
  expect(chancesOf(oddsAfter(rules, "do Ann's burn", "Ann's deck"))).toEqual({
    "1, 1": "1/3",
    "1, 2": "1/3",
    "2, 1": "1/3",
  });
});

test.each([
  ["1d6!", "it >= 4", 0.6],
  ["1d6!", "remainder(it, 2) is 0", 0.6],
  ["1d6!", "it >= 3 and it <= 5", 0.6],
  ["1d6! + 1d4", "it >= 5", 0.4],
  ["1d6!!", "remainder(it, 2) is 0", 0.4],
  ["1d6!", "it > 6", 1 / 6],
])("a count of %s where %s takes each extra die as it should", (dice, test, mean) => {
  const odds = after(`let handful = ${dice}`, `set n to count(roll each handful where ${test})`);
  expect(ratioToNumber(odds.mean)).toBeCloseTo(mean, 9);
});
