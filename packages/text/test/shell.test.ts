import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shellWord } from "../src/index.ts";

test("a shell gives back every text as it was", () => {
  const unit = fc.constantFrom(..."ab $`!\\\"'\n*~#;&|()<>{}é");
  const texts = fc.sample(fc.string({ unit, maxLength: 6 }), { seed: 1, numRuns: 2000 });
  const script = `printf '%s\\0' ${texts.map(shellWord).join(" ")}`;
  const printed = execFileSync("sh", ["-c", script], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(texts);
});

test.for([
  ["our-game", "our-game"],
  ["Ada's game", `"Ada's game"`],
  ["C:\\games\\ours", '"C:\\games\\ours"'],
  ["$5 game", "'$5 game'"],
])("%s is written %s", ([text, word]) => {
  expect(shellWord(text)).toBe(word);
});
