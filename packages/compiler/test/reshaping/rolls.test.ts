import { ScriptedRoller } from "@houserule/dice";
import { expect, test } from "vitest";
import { open } from "../play/support.ts";
import { compiled, faultsOf, keep, over } from "./support.ts";

function attack(hooks, dice, explaining = false) {
  const text = `uses "keep"\nchange sheet Guard\n${hooks.replace(/^/gm, "  ")}`;
  const game = open(text, { uses: { keep }, dice: new ScriptedRoller(dice), explaining });
  game.run("do Bo's attack(Ann)");
  return game.value(`"{Bo's health} {Ann's health}"`);
}

test.each([false, true])(
  "an after hook reads the names that its action came to (%s)",
  (explaining) => {
    const hooks =
      "new after attack\n  decrease health by face\nnew after attack\n  decrease health by harm";
    expect(attack(hooks, [3], explaining)).toBe("7 10");
    expect(attack(hooks, [12, 4], explaining)).toBe("-6 6");
  },
);

test("a field of the same name keeps its meaning", () => {
  expect(attack("new face = 1\nnew after attack\n  decrease health by face", [3])).toBe("9 10");
});

test.each([false, true])("a named roll takes a bonus, or is rolled again (%s)", (explaining) => {
  expect(attack("new after rolling face in attack\n  increase face by 2", [9, 3], explaining)).toBe(
    "10 7",
  );
  const again = "new after rolling harm in attack\n  if harm is 1 and face > 15\n    reroll harm";
  expect(attack(again, [16, 1, 4], explaining)).toBe("10 6");
  expect(attack(again, [15, 1], explaining)).toBe("10 9");
});

test("an after hook sees the roll as it was adjusted", () => {
  const hooks =
    "new after rolling face in attack\n  increase face by 2\nnew after attack\n  decrease health by face";
  expect(attack(hooks, [1])).toBe("7 10");
});

test("a roll that the action does not name is an error", () => {
  const text = "change sheet Guard\n  new after rolling fase in attack\n    stop";
  expect(faultsOf(text, keep)).toEqual(["unknown-name"]);
});

test("a roll for a whole row is named as such", () => {
  const base =
    'lookup spots\n  | d2 | a | b |\n  | 1-2 | 1 | 2 |\nsheet Mech\n  action hit\n    let spot = roll on spots\n    say "{spot}"';
  const hook = "change sheet Mech\n  new after rolling spot in hit\n    reroll spot";
  const [{ help }] = compiled(hook, over("mechs", base)).diagnostics;
  expect(help).toContain("whole row of a lookup");
});
