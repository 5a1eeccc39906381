import { readFileSync } from "node:fs";
import { tell } from "@houserule/engine";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { replay } from "@houserule/packs/table";
import { describe, expect, test } from "vitest";
import { Build, Project } from "../src/index.ts";
import {
  Referee,
  readJournal,
  Sitting,
  scene,
  story,
  why as whyRolled,
} from "../src/table/index.ts";

const YARD = readFileSync(new URL("packs/yard.rules", import.meta.url), "utf8");

/** Kit is quicker than any rat. */
async function evening(lines = [], rules = YARD) {
  const pack = await loadPackFrom(memoryFiles([["/game.rules", rules]]), ".", { from: "/" });
  const project = new Project(new Build(pack));
  let waiting = [];
  const anteroom = {
    waiting: () => waiting,
    leaveWaiting: async (edit) => {
      waiting = edit(waiting);
    },
  };
  const referee = new Referee(new Sitting(project, { fixedSeed: 1 }), anteroom);
  await referee.carryOut({ command: { is: "create", name: "Kit", like: "Ann" } });
  for (const line of lines) await referee.hear(line);
  return {
    project,
    say: (line, prepared) => referee.hear(line, prepared),
    run: (command, more) => referee.carryOut({ command, ...more }),
    replayed: async () =>
      replay(await project.forPlay(), [...(await project.store.read()).history()].reverse()),
  };
}

const act = (action, more) => ({ is: "act", actor: "Kit", action, guided: true, ...more });

describe("a player's turn", () => {
  test("is offered with nothing saved, and a move that could fall on a friend is not aimed", async () => {
    const { project, run, replayed } = await evening(["fight party against 2 Rat"]);
    const { offer, party } = await scene(project);
    expect(party).toEqual(["Kit"]);
    expect(offer.question.options).toMatchObject([
      { name: "Strike", prose: "Hit a foe.", facts: "" },
      { name: "Bless" },
      { name: "Wait" },
    ]);
    expect(offer.aims).toEqual([
      { target: "Rat", answers: ["Strike", "Rat"] },
      { target: "Rat 2", answers: ["Strike", "Rat 2"] },
    ]);
    const { command, ...attempt } = offer.unfinished;
    const { changes } = await run(command, { ...attempt, answers: offer.aims[1].answers });
    expect(changes).toMatchObject([{ sheet: "Rat 2", field: "health" }]);
    expect(await replayed()).toMatchObject({ replayed: 3, different: [] });
  });

  test("is not offered where that would show a die before it falls", async () => {
    const rules = YARD.replace("    choose deed", "    let luck = roll d6\n    choose deed");
    const { project } = await evening(["fight Kit against Rat"], rules);
    expect(await scene(project)).toMatchObject({ next: "Kit", offer: undefined });
  });

  test("is offered even with one move and one foe", async () => {
    const rules = YARD.replace("from all Deed", "from list(Strike)");
    const { project, run, replayed } = await evening(["fight Kit against Rat"], rules);
    const { aims, unfinished } = (await scene(project)).offer;
    expect(aims).toEqual([{ target: "Rat", answers: ["Strike"] }]);
    expect((await run(unfinished.command, { ...unfinished, answers: ["Strike"] })).is).toBe("done");
    expect((await replayed()).different).toEqual([]);
  });

  test("comes again once the others have played", async () => {
    const { say } = await evening(["fight Kit against 2 Rat", "skip"]);
    const { entry, turn } = await say("go on");
    expect(entry.turns.map(([name]) => name).sort()).toEqual(["Rat", "Rat 2"]);
    expect(turn).toEqual({ round: 2, next: "Kit" });
  });

  test("is used up by an action that is taken as it, and nobody else's is", async () => {
    const { run, replayed } = await evening(["fight Kit against Rat"]);
    const strike = act("strike", { given: ["Rat"], asTurn: true });
    expect((await run(strike)).turn.next).toBe("Rat");
    expect((await run(strike)).turn.next).toBe("Rat");
    expect((await replayed()).different).toEqual([]);
  });

  test("shows how far a move goes, and trying that moves nobody", async () => {
    const { project, say, replayed } = await evening(["fight Kit against Rat, 8 apart"]);
    await say("put Kit at -1");
    const { mover, board } = await scene(project);
    expect(mover).toMatchObject({ name: "Kit", stride: { left: -4, right: 2 } });
    expect(board.pieces.map(({ x }) => x)).toEqual([-1, 8]);
    expect((await replayed()).different).toEqual([]);
  });
});

describe("a question", () => {
  test("gives the price and the purse, and says why the rest are out of reach", async () => {
    const { question } = await (await evening()).run(act("purchase"));
    expect(question.options[0].outlook.text).toBe("cash 100 → 70 (−30), pack + Buckler");
    expect(question.closed).toMatchObject([
      { name: "Crown", outlook: { text: "Kit cannot pay." } },
    ]);
  });

  test("shows a person an only option, and takes it for a script", async () => {
    const { run, say } = await evening(["Kit purchase Buckler"]);
    expect((await run(act("part with"))).question.options).toMatchObject([{ name: "Buckler" }]);
    await say("cancel");
    expect((await say("Kit part with")).is).toBe("done");
    await expect(run(act("part with"))).rejects.toThrow("Kit has no");
  });

  test("for a number has its action's words on it", async () => {
    const { question } = await (await evening()).say("Kit rest");
    expect(question).toMatchObject({ name: "length", prose: "The length is in hours." });
  });

  test("for a real die says whose it is and what for, until the rest are rolled", async () => {
    const { say, replayed } = await evening(["dice real"]);
    const purpose = "initiative";
    expect((await say("fight Kit against 2 Rat")).question).toMatchObject({
      whose: "Kit",
      purpose,
    });
    expect((await say("4")).question).toMatchObject({ whose: "Rat", purpose });
    expect((await say("dice rolled")).entry.answers).toEqual(["4", "roll", "roll"]);
    expect((await replayed()).different).toEqual([]);
  });

  test("in making a character goes on to the finishing touches and the outfit only for a person", async () => {
    const { run, say } = await evening();
    const answers = ["Crown", "Singing"];
    const create = (name, guided) => ({ is: "create", name, guided });
    expect((await run(create("Bo"))).question.name).toBe("ware");
    expect((await run(create("Bo"), { answers })).is).toBe("done");
    expect((await run(create("Cy", true), { answers })).question.name).toBe("temper");
    const outfitted = async (name, answer) => {
      await run(create(name, true), { answers: [...answers, "Calm", answer] });
      return (await say(`eval ${name}'s shield`)).shown;
    };
    expect(await outfitted("Cy", "The usual outfit")).toBe("Buckler");
    expect(await outfitted("Di", "None for now")).toBe("none");
  });
});

test("a pool that is set past its top says so", async () => {
  const { say } = await evening();
  expect((await say("set Kit's health to 3")).caveat).toBeUndefined();
  expect((await say("set Kit's health to 30")).caveat).toBe(
    "Kit's health can go no higher, so it is 9 of 9.",
  );
});

test("after a fight, the winner and the fallen are plain", async () => {
  const { project, say } = await evening(["fight Kit against Rat", "set Rat's health to 1"]);
  await say("next", { choose: ["Strike"] });
  expect(await scene(project)).toMatchObject({
    verdict: "Kit wins the fight.",
    seated: [
      { name: "Kit", out: false },
      { name: "Rat", out: true },
    ],
  });
});

test("the story has each turn in a paragraph, and keeps the bookkeeping for its details", async () => {
  const { project, say } = await evening(["fight Kit against Rat", "ask Rat"]);
  await say("round", { choose: ["Strike", "Wait"], dice: ["3"] });
  const { passages, hasEarlier } = await story(project, 3);
  const told = (details) =>
    passages.flatMap(({ paragraphs }) =>
      paragraphs
        .map((lines) => lines.filter(({ isDetail = false }) => isDetail === details))
        .map((lines) => lines.map((line) => line.text ?? tell(line)).join(" "))
        .filter(Boolean),
    );
  expect(told(false)).toEqual([
    "Round 1",
    "Rat will be asked.",
    "1d4: 3 Kit strikes Rat.",
    "Rat waits.",
    "Rat: health 9 → 6",
    "Round 2",
  ]);
  expect(told(true).join()).toContain("fighting no → yes");
  expect([hasEarlier, (await story(project, 4)).hasEarlier]).toEqual([true, false]);
  const journal = await readJournal(project, {});
  expect([journal.entries[1].changes.length, journal.told[1].changes]).toEqual([4, []]);
});

test("a roll can be explained after others have played", async () => {
  const { project, say } = await evening(["fight Kit against Rat"]);
  for (let turn = 0; turn < 2; turn++) await say("next", { choose: ["Strike"] });
  const { entries } = await readJournal(project, {});
  for (const [upTo, entry] of [
    [3, entries[2]],
    [undefined, entries[3]],
  ]) {
    const { number, steps } = await whyRolled(project, { all: true, upTo });
    const { total } = entry.events.find(({ is }) => is === "roll");
    const roll = steps.find(({ text }) => text === "roll d4");
    expect([number, roll.value]).toEqual([entry.number, total]);
  }
});

test("a pool with a unit is said to stop only where it does", async () => {
  const units = "unit copper\nunit gold = 10 copper\n";
  const { say } = await evening([], `${units}sheet Hero\n  purse: pool up to 20 gold\nHero: Ann`);
  expect((await say("set Kit's purse to 5")).caveat).toBeUndefined();
  expect((await say("set Kit's purse to 500 gold")).caveat).toContain("can go no higher");
});
