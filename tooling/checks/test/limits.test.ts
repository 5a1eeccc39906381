/** Endless rules must meet a limit before they meet the end of a small heap. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, emptyFolder, run } from "./support.ts";

function outcomeOf({ action, example = "do Ann's go", status = 1 }) {
  const indented = (lines, depth) => lines.replace(/^/gm, " ".repeat(depth));
  const path = join(emptyFolder(), "endless.rules");
  const text = `
kind Mood
Mood: Calm
Mood: Restless
  when it ends
    give Restless to me for 1 round
sheet Hero
  n: number = 0
  tale: text = "x"
  tally: list of number
  friends: list of Hero
  moods: list of Mood
  effects from moods
  action go
${indented(action, 4)}
encounter of Hero
  out when n < 0
  each round
    increase first(standing)'s n by 1
Hero: Ann
Hero: Bo
example it
${indented(example, 2)}
`;
  writeFileSync(path, text);
  const args = ["--max-old-space-size=256", cli, "test", "-r", path, "--json"];
  return JSON.parse(run(process.execPath, args, { status })).examples[0];
}

const forEver = (lines) => `repeat while yes\n${lines.replace(/^/gm, "  ")}`;
const LONG_LIST = "set tally to numbers(1, 100000)\n";
const LONG_TALE = 'repeat 19 times\n  set tale to "{tale}{tale}"\n';

test.each([
  ["changes", { action: forEver("increase n by 2\ndecrease n by 1") }],
  ["talk", { action: forEver('say "Round {n}"') }],
  ["long talk", { action: LONG_TALE + forEver('say "{tale} {n}"') }],
  ["new sheets", { action: forEver("give new me to my friends") }],
  ["giving and taking", { action: forEver("give Calm to me for 3 rounds\ntake Calm from me") }],
  ["searches", { action: LONG_LIST + forEver("let found = tally has 0") }],
  ["differences", { action: LONG_LIST + forEver("let rest = tally - tally") }],
  ["lists in text", { action: LONG_LIST + forEver('set tale to "{tally}"') }],
  ["endings", { action: "give Restless to me for 1 round\npass 1 round" }],
  ["time", { action: forEver("pass 9000000000000000 rounds") }],
  ["refusals", { action: 'require no else "No."', example: forEver("expect refusal of Ann's go") }],
  ["fights", { action: "stop", example: forEver("fight Ann against Bo") }],
  [
    "changes over all dice",
    { action: forEver("increase n by 1"), example: "all dice\ndo Ann's go" },
  ],
])("endless %s", (_, rules) => {
  expect(outcomeOf(rules).message).toContain("limit");
});

test("millions of steps that end are no fault, and a refusal undoes them all", () => {
  const action = 'repeat 2000000 times\n  increase n by 1\n  say "{n}"\nrequire n < 5 else "No."';
  const example = "expect refusal of Ann's go\nexpect Ann's n is 0";
  expect(outcomeOf({ action, example, status: 0 }).outcome).toBe("passed");
});
