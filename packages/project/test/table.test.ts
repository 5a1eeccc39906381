import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { replay } from "@houserule/packs/table";
import { expect, test } from "vitest";
import { Build, Project } from "../src/index.ts";
import { Referee, Sitting } from "../src/table/index.ts";

/** The first deed loses. Whoever stabs sees the die, and should then follow through only on a high one. */
const RULES = `
kind Deed
Deed: Faint
Deed: Stab

sheet Duellist
  health: pool up to 2

  action take turn(foe: Duellist)
    choose deed from all Deed
    if deed is Faint
      set health to 0
      stop
    let face = roll d6
    choose following through from list(no, yes)
    if following through
      decrease (if face > 3 then foe else me)'s health by 2

Duellist: Ann
Duellist: Bob

encounter of Duellist
  out when health <= 0
  each round
    for each duellist in standing
      if standing has duellist and count(foes(duellist)) > 0
        do duellist's take turn(first(foes(duellist)))
`;

async function seated(sides, fixedSeed = 1) {
  const pack = await loadPackFrom(memoryFiles([["/game.rules", RULES]]), ".", { from: "/" });
  const project = new Project(new Build(pack));
  let waiting = [];
  const anteroom = {
    waiting: () => waiting,
    leaveWaiting: async (edit) => {
      waiting = edit(waiting);
    },
  };
  const referee = new Referee(new Sitting(project, { fixedSeed }), anteroom);
  await referee.carryOut({ command: { is: "create", name: "Kit", like: "Ann" } });
  await referee.hear(`fight ${sides}`);
  const replayed = async () =>
    replay(await project.forPlay(), [...(await project.store.read()).history()].reverse());
  return { say: (line, prepared) => referee.hear(line, prepared), replayed };
}

test("ready-made fighters play themselves, characters are asked, and it all replays", async () => {
  const { say, replayed } = await seated("Bob against Kit");
  const asked = await say("round", { dice: ["2"] });
  expect(asked).toMatchObject({ is: "asks", actor: "Kit", question: { name: "deed" } });
  await say("Stab");
  await say("answer 6");
  const { entry } = await say("yes");
  expect(entry.answers).toEqual(["2", "Stab", "6", "yes"]);
  expect(entry.played).toEqual(["Stab", "no", null, null]);
  expect(await replayed()).toMatchObject({ replayed: 3, different: [] });
});

test("the referee can say otherwise, for a fight or for a turn", async () => {
  const { say } = await seated("Bob against Kit");
  await say("ask Bob");
  await say("auto Kit");
  expect(await say("next")).toMatchObject({ is: "asks", actor: "Bob" });
  await say("cancel");
  await say("skip");
  expect((await say("next", { dice: ["1"] })).entry.played).toEqual(["Stab", "no"]);
  await say("auto everyone");
  const { entry } = await say("next", { choose: ["Faint"] });
  expect([entry.answers, entry.played]).toEqual([["Faint"], undefined]);
});

test("auto plays for characters too, and well", async () => {
  const { say, replayed } = await seated("Kit against Bob");
  const { entry } = await say("auto", { dice: ["3", "1", "4"] });
  expect(entry.played).toEqual(["Stab", "no", "Stab", "no", "Stab", "yes"]);
  expect((await replayed()).different).toEqual([]);
});

test("a hint counts the dice that have fallen, and knows nothing of those to come", async () => {
  const chances = ({ options }) => options.map(({ chance }) => chance);
  const { say } = await seated("Kit against Bob");
  const opening = await say("hint");
  expect(opening.options.map(({ suggested }) => suggested)).toEqual([false, true]);
  expect(chances(opening)).toEqual([0, expect.closeTo(2 / 3, 1)]);
  expect(await (await seated("Kit against Bob", 2)).say("hint")).toEqual(opening);
  await say("next", { choose: ["Stab"], dice: ["5"] });
  expect(chances(await say("hint"))).toEqual([expect.closeTo(1 / 3, 1), 1]);
  await say("yes");
  await expect(say("hint")).rejects.toThrow("fight");
});
