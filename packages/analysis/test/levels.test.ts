import { raiseTo, readField, Table } from "@houserule/engine/internal";
import { expect, test } from "vitest";
import { onThisThread, study } from "../src/index.ts";
import { compiled, matchup } from "./support/games.ts";

const school = (parameters = "", gain = "1") =>
  compiled(`
sheet Pupil
  level: number = 1
  marks: number = 0
  skill: number = 0
  tutor: optional Pupil
  health: number = 4
  action advance(${parameters})
    require marks >= 10 * level else "Too green."
    increase skill by ${gain}
    increase level by 1
Pupil: Ann
  level: 3
Pupil: Bob
  tutor: Ann
encounter of Pupil
  out when health <= 0
  each round
    for each pupil in standing
      if pupil's tutor is not none
        decrease pupil's tutor's health by 4 - pupil's tutor's level
      decrease pupil's health by 1`).game();

const sweep = (game, vary) =>
  study(game, onThisThread(game), matchup(game, "Ann", "Bob"), { kind: "sweep", vary }, {});

test("an advance whose argument cannot be listed is tried with the one that is given", () => {
  const table = new Table(school("master: Pupil", "master's level"));
  const [ann, bob] = table.game.entries.map((entry) => table.subject(entry));
  raiseTo(table, bob, 3, { argument: () => ann });
  expect(readField(table, bob, table.catalogue.field(bob.kind, "skill"))).toBe(6);
});

test("with nobody to give that argument, the level is refused", async () => {
  await expect(sweep(school("lesson: dice", "roll lesson"), "level=4")).rejects.toMatchObject({
    message: "There is no lesson to choose.",
  });
});

test("a fighter who is made afresh is still whom the others point at", async () => {
  const { rows } = await sweep(school(), "level=1,3");
  expect(rows.map(({ odds }) => odds.meanRounds)).toEqual([1, 2]);
});
