/** What the screens work out without a page. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { PAGE_NUMBERING } from "@houserule/rulebook";
import { expect, test } from "vitest";
import { withoutCommands } from "../src/jobs/packs/advice.ts";
import { filterOf } from "../src/screens/reference/filter.ts";
import { rewordingOf } from "../src/ui/difference.ts";

import { plain } from "../src/ui/words.ts";

const numbers = [-1, 2, 12].map((order) => ({ shown: String(order), order }));
const dice = [
  { shown: "1d4", order: 2.5 },
  { shown: "1d8", order: 4.5 },
  { shown: "2d6 + 1", order: 8 },
  { shown: "none" },
];

test.each([
  [numbers, "2", ["2"]],
  [numbers, " >= 2", ["2", "12"]],
  [numbers, "<−0.5", ["-1"]],
  [numbers, "≠2", ["-1", "12"]],
  [numbers, ">", ["-1", "2", "12"]],
  [dice, "<=1d8", ["1d4", "1d8"]],
  [dice, ">4", ["1d8", "2d6 + 1"]],
  [dice, "=2D6+1", ["2d6 + 1"]],
  [dice, "<>none", ["1d4", "1d8", "2d6 + 1"]],
  [dice, "d4", ["1d4"]],
])("a column's filter (%#)", (column, typed, kept) => {
  expect(column.filter(filterOf(typed, column)).map(({ shown }) => shown)).toEqual(kept);
});

test("a rewording is the words that differ, with three on either side", () => {
  expect(rewordingOf("a b c d 1 e f g h", "a b c d 2 3 e f g h")).toEqual({
    lead: "… b c d",
    gone: " 1",
    come: " 2 3",
    trail: " e f g …",
  });
});

test("prose in a cell or on a button has no emphasis, and only the words of its links", () => {
  expect(plain("**Never** `roll` a [Club](#club).")).toBe("Never roll a Club.");
});

test("advice to type a command gives way to a step in the studio", () => {
  expect(withoutCommands("It is old. Run: houserule upgrade brawl", "Upgrade it.")).toBe(
    "It is old. Upgrade it.",
  );
});

test("the page allows the script that numbers a printed book", () => {
  const hash = createHash("sha256").update(PAGE_NUMBERING).digest("base64");
  expect(readFileSync(new URL("../index.html", import.meta.url), "utf8")).toContain(hash);
});
