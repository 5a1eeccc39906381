import { expect, test } from "vitest";
import { open } from "./support.ts";

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1)).join("\n");

test.each([200, 201, 450])("a game that loads in batches loses none of %i things", (count) => {
  const { game, value } = open(`
kind Gem
  worth: number
${lines(count, (n) => `Gem: Stone${n}\n  worth: ${n}`)}
${lines(count, (n) => `kind Sort${n}`)}
sheet Miser
${lines(count, (n) => `  purse${n}: number = ${n}`)}
Miser: Ann
`);
  expect([game.entries.length, game.kinds.length]).toEqual([count + 1, count + 2]);
  expect(value("sum(all Gem, its worth)")).toBe((count * (count + 1)) / 2);
  expect(value(`Ann's purse${count} + Ann's purse1`)).toBe(count + 1);
});
