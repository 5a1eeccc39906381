import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf, said } from "./support/games.ts";

const SHEET = `kind Gear
  rating: number = 0
  heavy: yes or no = no
Gear: Rope
sheet Hero
  a: number = 1
  b: number = 2
  awake: yes or no = yes
  shield: optional Gear
  pack: list of Gear
  effects from pack
  may speak = yes
  guard = 10
`;

test.each([
  ["a * (b - 1) / 2", "a × (b − 1) ÷ 2"],
  ["max(1, a + b)", "a + b, but at least 1"],
  ["2 * min(a, 5)", "2 × (a, but at most 5)"],
  ["max(a, b - 1)", "the greater of a and (b − 1)"],
  [
    "if shield is not none then shield's rating else 0",
    "shield's rating if you have a shield; otherwise 0",
  ],
  ["1 + (if awake then 1 else 0)", "1 + (1 if you are awake; otherwise 0)"],
  ["not (a < 3 or pack has Rope)", "whether a is at least 3 and Rope is not among your pack"],
  ["not may speak", "whether you may not speak"],
  ["count(pack) is 0", "whether you have no pack"],
  ["3 * sum(pack, its rating) + 2", "3 × (the total of its rating over pack) + 2"],
  ["all Gear - Rope", "every gear without Rope"],
])("%s", async (formula, words) => {
  expect(said(await gameOf(`${SHEET}  x = ${formula}`), "x")).toBe(`X: ${words}.`);
});

test.each([
  ["add 2 to guard as cover", "Add 2 to guard (as cover: only the largest bonus counts)."],
  ["forbid may speak", "You may not speak."],
  ["when a > b\n    raise guard to 15", "When a is more than b, raise guard to at least 15."],
  ["each round\n    decrease a by roll d4", "Each round, decrease a by a roll of d4."],
  [
    'require shield is none or not awake else "No."',
    "Required, if you are awake: you have no shield.",
  ],
])("%s", async (line, words) => {
  expect(said(await gameOf(`${SHEET}Gear: Odd\n  ${line}`), "Odd")).toBe(words);
});

test("a condition means in words what it means in the rules", async () => {
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 4 },
      fc
        .tuple(
          fc.constantFrom("a", "b"),
          fc.constantFrom("<", "<=", ">", ">=", "is", "is not"),
          fc.nat(3),
        )
        .map((parts) => parts.join(" ")),
      tie("condition").map((inner) => `not (${inner})`),
      fc
        .tuple(tie("condition"), fc.constantFrom("and", "or"), tie("condition"), fc.boolean())
        .map(([left, joint, right, isBare]) =>
          isBare ? `${left} ${joint} ${right}` : `(${left}) ${joint} (${right})`,
        ),
    ),
  }));
  const signs = {
    "is at least": ">=",
    "is at most": "<=",
    "is more than": ">",
    "is less than": "<",
  };
  const meansTheSame = async (formula) => {
    const words = said(await gameOf(`${SHEET}  x = ${formula}`), "x").slice(
      "X: whether ".length,
      -1,
    );
    const back = words.replace(/is (at \w+|\w+ than)/g, (phrase) => signs[phrase]);
    const game = await gameOf(`same(a: number, b: number) = (${formula}) is (${back})
lookup mismatches\n  | n | ok |\n  | 1 | = count(numbers(0, 24) where not same(round down(it / 5), remainder(it, 5))) |`);
    expect(said(game, "mismatches")).toBe("1 0");
  };
  await fc.assert(fc.asyncProperty(condition, meansTheSame), { seed: 9, numRuns: 40 });
});

test("a cell that rolls is printed as its rule, not as one result", async () => {
  const game = await gameOf(`lookup beast\n  | d2 | many |\n  | 1 | = roll 2d4 |\n  | 2 | 3 |
lookup omen\n  | d2 | sign |\n  | 1 | Mist |\n  | 2 | = "{roll on beast} crows" |`);
  expect(said(game, "beast")).toBe("1 a roll of 2d4 · 2 3");
  expect(said(game, "omen")).toBe("1 Mist · 2 “[a roll on beast] crows”");
});

test("a number that is a formula is kept apart from what it counts", async () => {
  const game = await gameOf(`kind Herb\nHerb: Sage\nsheet Cook\n  jar: counts of Herb
  action brew(dose: number)\n    take (dose) Sage from me\n    choose (dose) herbs from jar`);
  expect(said(game, "brew")).toBe(
    "Lose the dose × Sage. Choose herbs from jar, as many as the dose.",
  );
});

test.each([
  ["do foe's poke(me)", "The foe uses poke on you."],
  ["do poke(me)", "Use poke on yourself."],
  ["if not allowed(poke(foe))\n      stop", "If you cannot use poke on the foe, stop here."],
  ["let twin = new me", "The twin is a copy of yourself."],
])("%s", async (step, words) => {
  const actions = `  action poke(foe: Hero)\n    stop\n  action act(foe: Hero)\n    ${step}`;
  expect(said(await gameOf(SHEET + actions), "act")).toBe(words);
});
