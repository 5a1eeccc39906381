import { expect, test } from "vitest";
import { upgrading } from "./support.ts";

const CORE = `unit bit, bits
unit crown, crowns = 12 bits
kind Mood
Mood: Brave
Mood: Cursed

sheet Hero
  luck: number = 3
  purse: crowns = 10 crowns
  moods: list of Mood
  favour: ranks of Mood = Brave 3, Cursed -2
  foe: optional Hero
Hero: Witch
Hero: Ogre

encounter of Hero
  loot: number = 0
  out when luck <= 0
  each round
    for each hero in standing
      say "{hero} moves."
    for each hero in standing
      say "{hero} hits."
`;

const campaign = (from, to) => upgrading(CORE, { "game.rules": CORE.replace(from, to) });

test("a giver who leaves the rules stays written down, and an undo brings back all that named them", async () => {
  const { play, upgrade, undo, cora } = await campaign("Hero: Witch\n", "");
  await play("give Cursed to Cora's moods by Witch for 5 rounds", "set Cora's foe to Witch");
  expect(await upgrade()).toEqual([
    "moods: Cursed (5 rounds left; by Witch) → Cursed (5 rounds left)",
    "foe: Witch → none",
    "kept foe: Witch",
  ]);
  await play("pass 1 round");
  await undo();
  expect(cora()).toContain("moods: Cursed (4 rounds left; by Witch)\n");
  expect(cora()).toMatch(/foe: Witch\n$/);
});

test("a rank that cannot be a count is kept", async () => {
  const { upgrade } = await campaign(/favour: .*/, "favour: counts of Mood");
  expect(await upgrade()).toContain("kept favour: Cursed -2");
});

test("a change that the usual words would hide is told in full", async () => {
  const resized = await campaign("12 bits", "10 bits");
  expect(await resized.upgrade()).toEqual(["purse: 10 crowns (120 bits) → 10 crowns (100 bits)"]);
  const retyped = await campaign("list of Mood", "optional Mood");
  await retyped.play("give Brave to Cora's moods for 8 rounds");
  expect(await retyped.upgrade()).toEqual(["moods: Brave (8 rounds left) → Brave"]);
});

test.each([
  ["  each round\n", '  each round\n    say "The wind blows."\n', 1],
  ["  loot: number = 0\n", "", 1],
  ["hits", "strikes", 0],
])("a fight under way, where %j becomes %j, is %i obstacles", async (from, to, count) => {
  const { play, plan } = await campaign(from, to);
  await play("fight Cora against Ogre", "next", "next", "next");
  expect((await plan()).obstacles.map(({ code }) => code)).toEqual(
    Array(count).fill("fight-under-way"),
  );
});
