import { ScriptedRoller, SeededRoller } from "@houserule/dice";
import { Fight, loadTable, play, Refusal, saveTable } from "@houserule/engine/internal";
import { describeFields, fieldValues, stateOf } from "@houserule/engine/reference";
import { expect, test } from "vitest";
import { open } from "./support.ts";

const { game, compilation } = open(`
option sting: number = 1
kind Ailment
Ailment: Poisoned
  each round
    decrease health by rank * sting
sheet Mail
  wear: number = 0
Mail: Chain
sheet Hero
  health: pool up to 30
  luck: fraction = 1/3
  blade: dice = 1d6
  mail: own Mail = Chain
  rival: optional Hero
  ailments: ranks of Ailment
  effects from ailments
  danger(foe: Hero) = foe's health - health
  action stab(target: Hero): number
    require target is not me else "{me} would rather not."
    let harm = roll blade
    decrease target's health by harm
    increase target's mail's wear by 1
    set target's rival to me
    give Poisoned at rank harm / 3 to target by me for 2 rounds
    say "{me} stabs {target}."
    result harm
encounter of Hero
  blows: number = 0
  out when health <= 0
  each round
    let order = standing sorted by lowest its health
    let fury = roll d2
    for each hero in order
      increase blows by fury
      if count(foes(hero)) > 0
        do hero's stab(first(foes(hero)))
Hero: Ann
Hero: Bea
`);

test("a program plays by the names in the rules", () => {
  const session = play(game, { dice: new ScriptedRoller([3, 4]), options: { sting: 2 } });
  const cat = session.create("Hero", "Cat", { blade: "2d4", luck: "3/4" });
  const ann = session.ready("Hero", "Ann");
  expect(cat.do("stab", ann)).toBe(7);
  expect(ann.get("rival")).toBe(cat);
  expect(ann.get("ailments")).toEqual({ Poisoned: 2 });
  session.pass(5);
  expect([ann.get("health"), ann.top("health"), ann.get("danger", cat), cat.get("luck")]).toEqual([
    15, 30, 15, 0.75,
  ]);
  expect(session.log).toEqual(["2d4: [3, 4] 7", "Cat stabs Ann.", "Poisoned ends for Ann."]);
  expect(cat.allowed("stab", cat)).toBe(false);
  expect(() => cat.do("stab", cat)).toThrow(Refusal);
});

test("one seed gives one fight", () => {
  const fought = (seed) => {
    const session = play(game, { seed });
    const result = session.fight([session.ready("Hero", "Ann")], [session.ready("Hero", "Bea")]);
    return { result, log: session.log };
  };
  expect(fought(5)).toEqual(fought(5));
  expect(fought(5)).not.toEqual(fought(6));
});

test.each([1, 2, 3, 4])(
  "a fight saved and loaded after every turn goes as one that never paused (%i)",
  (seed) => {
    const begin = () => {
      const session = play(game, { seed });
      new Fight(session.table, [
        [session.ready("Hero", "Ann").sheet],
        [session.ready("Hero", "Bea").sheet],
      ]);
      return session.table;
    };
    const unbroken = begin();
    unbroken.fight.run();

    const dice = new SeededRoller(seed);
    const builds = [game, compilation.explainingGame()];
    let state = saveTable(begin());
    for (let turn = 0; !state.fight.over; turn++) {
      const table = loadTable(builds[turn % 2], JSON.parse(JSON.stringify(state)), { dice });
      table.fight.step();
      state = saveTable(table);
    }
    expect(state).toEqual(saveTable(unbroken));
    expect(state.fight.values.blows).toBeGreaterThan(4);
  },
);

test("an optional field keeps its ranks, and is shown as one that is required", () => {
  const { game } = open(`
kind Skill
Skill: Sword
sheet Hero
  skills: optional ranks of Skill
  coins: optional counts of Skill
  friends: optional list of Hero
  schools: list of ranks of Skill
Hero: Ann
  skills: Sword 4
`);
  const session = play(game);
  const ann = session.ready("Hero", "Ann");
  const given = { skills: { Sword: 3 }, coins: { Sword: 7 }, schools: [{ Sword: 2 }] };
  const bea = session.create("Hero", "Bea", { ...given, friends: [ann] });
  expect(ann.get("skills")).toEqual({ Sword: 4 });
  expect(bea.values()).toMatchObject(given);
  expect(bea.get("friends")[0]).toBe(ann);
  const saved = saveTable(session.table);
  expect(saveTable(loadTable(game, saved))).toEqual(saved);
  expect(saved.sheets[1].values.skills).toEqual([{ name: "Sword", rank: 3 }]);
  expect(fieldValues(describeFields(session.table, bea.sheet))).toMatchObject(given);
});

test("a timed entry runs out in an optional list too", () => {
  const { game } = open(`
kind Mark
Mark: Blessed
sheet Hero
  marks: list of Mark
  shared: optional list of Mark
  action pray
    give Blessed to my marks for 2 rounds
    set shared to marks
`);
  const session = play(game);
  const ann = session.create("Hero", "Ann");
  expect(stateOf(ann.sheet).effects).toEqual([]);
  ann.do("pray");
  session.pass(1);
  expect(ann.values()).toEqual({ marks: ["Blessed"], shared: ["Blessed"] });
  session.pass(1);
  expect(ann.values()).toEqual({ marks: [], shared: [] });
});
