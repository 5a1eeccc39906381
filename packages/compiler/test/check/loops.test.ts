import fc from "fast-check";
import { expect, test } from "vitest";
import { layer } from "../../src/2-layer/layer.ts";
import { check } from "../../src/3-check/check.ts";
import { packOf } from "../support/packs.ts";
import { faultsOf, play } from "./support.ts";

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");

test("a pool's top may read the pool, whichever is met first", () => {
  const { read } = play(`
sheet Hero
  grit = if health < 5 and mana < 5 then 2 else 1
  health: pool up to 10 + grit
  mana: pool up to 10 + grit
Hero: Ada
  health: 1
  mana: 1
`);
  expect(read("Ada's health's top")).toBe("12");
});

test("one entry's field may read the same field of another", () => {
  const rules = (price) => `
kind Item
  price: number
  resale = half of price
Item: Rope
  price: ${price}
Item: Net
  price: = Rope's resale * 3
`;
  expect(play(rules("8")).read("Net's price")).toBe("12");
  expect(faultsOf(rules("= Net's price"))).toEqual(["loop"]);
});

test("`unmodified` breaks a loop through a modifier", () => {
  const rules = (read) =>
    `sheet Hero\n  speed = 4\n  when ${read} > 3\n    add 1 to speed\nHero: Ada`;
  expect(faultsOf(rules("speed"))).toEqual(["loop"]);
  expect(play(rules("unmodified(speed)")).read("Ada's speed")).toBe("5");
});

test("a field depends on the worked-out source of its modifiers", () => {
  expect(
    faultsOf(`
kind Perk
Perk: Might
  add 1 to strength
sheet Hero
  perks = all Perk where strength > 3
  effects from perks
  strength = 3
`),
  ).toEqual(["loop"]);
});

test("fields are refused exactly when they form a loop", () => {
  const reads = fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 2 }), {
    minLength: 6,
    maxLength: 6,
  });
  fc.assert(
    fc.property(reads, (graph) => {
      const reaches = (from, to, steps) =>
        steps > 0 && graph[from].some((next) => next === to || reaches(next, to, steps - 1));
      const text = `sheet S\n${lines(6, (n) => `  f${n} = ${[1, ...graph[n].map((m) => `f${m}`)].join(" + ")}`)}`;
      const hasLoop = graph.some((_, n) => reaches(n, n, 6));
      expect([...new Set(faultsOf(text))]).toEqual(hasLoop ? ["loop"] : []);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a very long chain or loop gives one message, and does not overflow the stack", () => {
  const chain = (last) =>
    `sheet S\n${lines(10_000, (n) => `  f${n} = f${n + 1} + 1`)}\n  f10000 = ${last}`;
  expect(faultsOf(chain("0"))).toEqual(["chain-limit"]);
  expect(faultsOf(chain("f0"))).toEqual(["loop"]);
});

test("the longest formula that parses also checks", () => {
  expect(faultsOf(`f(n: number) = ${Array(1000).fill("n").join(" + ")}`)).toEqual([]);
});

test("a trusted game checks a definition only when it is read", () => {
  const { program, diagnostics } = check(
    layer(packOf("sheet S\n  good = 7 / 2\n  bad = nonsense")),
    { trusted: true },
  );
  expect(diagnostics).toEqual([]);
  expect(program.kinds[0].fields[0].definitions[0].body).toMatchObject({ numerator: 3 });
});
