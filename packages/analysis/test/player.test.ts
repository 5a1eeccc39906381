import { storedIn, Table } from "@houserule/engine/internal";
import { describe, expect, test } from "vitest";
import { Arena } from "../src/duels/simulation.ts";
import { duelOdds, exactDuel, onThisThread, simulateDuel } from "../src/index.ts";
import { practise } from "../src/player/practice.ts";
import { compiled, matchup, queryOf } from "./support/games.ts";

/** Draw for as long as you dare. The pot is in no sheet, and only a `let` knows it. */
const DARE = `
kind Plan
Plan: Bank
Plan: Draw again

sheet Gambler
  coins: number = 0
  broke: yes or no = no

  action gamble
    let pot = 0
    repeat while pot < 40
      let face = roll d8
      if face is 1
        stop
      increase pot by face
      choose plan from all Plan
      if plan is Bank
        increase coins by pot
        if coins >= 40
          set first(foes(me))'s broke to yes
        stop

Gambler: Ann
Gambler: Bob

encounter of Gambler
  out when broke
  each round
    for each gambler in standing
      if not gambler's broke
        do gambler's gamble
`;

/** The first deed is to run away, and one spell in forty does anything, to one target in three. */
const SORCERY = `
kind Deed
Deed: Abscond
Deed: Cast
Deed: Club

kind Spell
  harm: number = 0
${Array.from({ length: 39 }, (_, at) => `Spell: Trick${at}`).join("\n")}
Spell: Trick25b
  harm: 100

sheet Mage
  health: pool up to 30
  mana: number = 0
  fled: yes or no = no
  cunning: yes or no = no

  action take turn
    if not cunning
      decrease first(foes(me))'s health by roll d10
      stop
    choose deed from all Deed where it is not Cast or mana > 0
    if deed is Abscond
      set fled to yes
    else if deed is Club
      decrease first(foes(me))'s health by roll d8
    else
      choose spell from all Spell
      choose target from standing
      decrease mana by 1
      decrease target's health by spell's harm

Mage: Ann
  mana: 1
  cunning: yes
Mage: Bob
  health: 15
Mage: Troll

encounter of Mage
  out when health <= 0 or fled
  each round
    for each mage in standing
      if standing has mage and count(foes(mage)) > 0
        do mage's take turn
`;

describe("the automatic player", () => {
  const dare = compiled(DARE).game();
  const gamblers = matchup(dare, "Ann", "Bob");

  test.each(["first", "random"])("comes near best play against %s, by what a let holds", (foe) => {
    const play = ["best", foe];
    const played = simulateDuel(dare, gamblers, { runs: 10_000, play, effort: 0.3 });
    expect(played.exact).toBe(false);
    expect(exactDuel(dare, gamblers, { play }).aWins - played.aWins).toBeLessThan(0.04);
  });

  test("finds the one good spell and its target, though the first option runs away", () => {
    const game = compiled(SORCERY).game();
    const fight = matchup(game, "Ann", ["Bob", "Troll"]);
    expect(simulateDuel(game, fight, { runs: 100, play: "first" }).aWins).toBe(0);
    const { aWins, chosen } = simulateDuel(game, fight, { runs: 2000, effort: 0.6 });
    const times = Object.fromEntries(chosen.map(({ option, times }) => [option, times]));
    expect(times).toMatchObject({ Trick25b: 1, Troll: 1, Abscond: 0 });
    expect(aWins).toBeGreaterThan(0.8);
  });

  test("finds that spell in a very brief practice, given what another matchup has shown", () => {
    const game = compiled(SORCERY.replace("target from standing", "target from foes(me)")).game();
    const { lore } = practise(game, matchup(game, "Ann", "Bob"), { effort: 0.1 });
    const fight = matchup(game, "Ann", "Troll");
    for (const seed of [1, 2, 3]) {
      const skill = practise(game, fight, { effort: 0.003, seed, lore });
      const arena = new Arena(game, fight, ["best", "best"], skill);
      expect(arena.run({ seed, from: 0, to: 100 }).outcomes).toEqual([100, 0, 0]);
    }
  });

  test("gives one answer for a seed, however the work is shared", async () => {
    const method = { runs: 3000, seed: 5, effort: 0.05 };
    const hands = [0, 1, 2].map(() => onThisThread(dare));
    let jobs = 0;
    const shared = {
      size: hands.length,
      run: async (job) => structuredClone(hands[jobs++ % hands.length].run(structuredClone(job))),
    };
    const alone = simulateDuel(dare, gamblers, method);
    expect(await duelOdds(shared, gamblers, method)).toEqual(alone);
  });

  test("tells of its progress, from nothing to all", async () => {
    const heard = [];
    const onProgress = (done) => heard.push(done);
    await duelOdds(onThisThread(dare), gamblers, { runs: 1000, effort: 0.05, onProgress });
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect(new Set(heard).size).toBeGreaterThan(50);
    expect(heard.at(-1)).toBe(1);
  });
});

test("a sheet's stored values are read afresh only once one has changed", () => {
  const rules = compiled("sheet Clerk\n  ink: number = 7\n  pens: number = 1\n\nClerk: Ann\n");
  const table = new Table(rules.game());
  const ann = table.subject(table.game.entries[0]);
  const seen = storedIn(ann);
  expect(storedIn(ann, seen)).toBe(seen);
  table.run(queryOf(rules.statements("increase Ann's pens by 1")));
  expect([seen, storedIn(ann, seen)]).toEqual([
    [7, 1],
    [7, 2],
  ]);
});
