import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DARTS, folderWith } from "./support.ts";

const BOB = "Bob, the Elder";
const HOUSE =
  'uses "./darts.rules"\nchange option bull = 20\nrename Dart: Brass to Bronze\nDart: Steel\n  damage: 1d6\n';
const darts = () => folderWith({ "darts.rules": DARTS });
const withHouseRules = () => folderWith({ "darts.rules": DARTS, "house.rules": HOUSE });
const THROW = ["--do", `Ann's throw([${BOB}])`, "--of", `[${BOB}]'s pride`];

describe("odds", () => {
  test("of dice are exact, and need no pack", () => {
    expect(folderWith().json("odds", "2d2", "+", "1")).toEqual({
      min: 3,
      max: 5,
      mean: "4",
      chances: { 3: "1/4", 4: "1/2", 5: "1/4" },
      exact: true,
      exit: 0,
    });
  });

  test("after an action come from the rules, with their options", () => {
    const folder = darts();
    expect(folder.json("odds", ...THROW).chances).toMatchObject({ 2: "7/40", 6: "3/10" });
    expect(folder.json("odds", ...THROW, "--option", "bull=21").chances[6]).toBe("9/20");
  });

  test("stand beside those of other rules", () => {
    const odds = withHouseRules().json(
      "odds",
      "-r",
      "house.rules",
      ...THROW,
      "--against",
      "darts.rules",
    );
    expect([odds.chances[6], odds.against.chances[6]]).toEqual(["2/5", "3/10"]);
  });

  test("are written as SVG and CSV", () => {
    const folder = folderWith();
    expect(folder.run("odds", "d2", "--at-most", "--svg", "out/d2.svg", "--csv").stdout).toBe(
      "at most,chance,exactly\n1,0.5,'1/2\n2,1,1\n",
    );
    expect(folder.read("out/d2.svg")).toMatch(/^<svg .*<\/svg>\n$/s);
  });

  test("never overwrite a file of another sort", () => {
    const folder = darts();
    expect(folder.run("odds", "d6", "--csv", "darts.rules").status).toBe(2);
    expect(folder.read("darts.rules")).toBe(DARTS);
    expect(folder.run("odds", "--svg", "2d6").status).toBe(2);
    expect(existsSync(join(folder.path, "2d6"))).toBe(false);
  });

  test.each([
    [["1000000d6"], 1, "limit"],
    [["--do", "Ann's thorw(Ann)", "--of", "1"], 1, "throw"],
    [["--do", "Ann's throw(Ann)"], 2, "--of"],
    [["d6", "--against", "darts.rules"], 2, "same under any rules"],
  ])("refuse %j", (words, exit, message) => {
    const { status, stderr } = darts().run("odds", ...words);
    expect([status, stderr]).toEqual([exit, expect.stringContaining(message)]);
  });
});

describe("duel", () => {
  test("is exact, or simulated within its margin", () => {
    const folder = darts();
    const exact = folder.json("duel", "Ann", BOB, "--exact");
    const simulated = folder.json("duel", "Ann", BOB, "--runs", "20000", "--seed", "1");
    expect(exact).toMatchObject({ exact: true, margin: 0, draw: 0 });
    expect(simulated).toMatchObject({ exact: false, runs: 20000 });
    expect(Math.abs(simulated["a wins"] - exact["a wins"])).toBeLessThan(2 * simulated.margin);
  });

  test("gives one answer for one seed, on any number of threads", () => {
    const folder = darts();
    const on = (threads) =>
      folder.json("duel", "Ann, Ann", BOB, "--runs", "3001", "--seed", "7", "--threads", threads);
    expect(on("3")).toEqual(on("1"));
  });

  test("plays each side as it is told to, and says what was chosen", () => {
    const choosing = `${DARTS}
change sheet Player
  action throw
    choose bold from list(no, yes)
    if bold
      do as before
`;
    const folder = folderWith({ "darts.rules": choosing });
    const played = (...play) => folder.json("duel", "Ann", BOB, "--exact", ...play);
    expect(played()["a wins"]).toBe(darts().json("duel", "Ann", BOB, "--exact")["a wins"]);
    expect(played("--play", "first")).toMatchObject({ draw: 1, play: "first,first" });
    const { chosen, "b wins": wins } = played("--play", "First, best");
    expect(wins).toBeCloseTo(1, 9);
    expect(chosen).toContainEqual({
      side: "b",
      fighter: BOB,
      choice: "bold",
      option: "no",
      times: 0,
    });
    expect(folder.run("duel", "Ann", BOB, "--exact").stdout).toContain("make the best choices");
    expect(folder.run("duel", "Ann", BOB, "--play", "well").stderr).toContain("first or random");
  });

  test("says when it had to simulate", () => {
    const { stdout } = darts().run("duel", "Ann", BOB, "--exact", "--states", "5", "--runs", "100");
    expect(stdout).toContain("Not exact. The fight passes the limit of 5 states.");
  });
});

describe("balance", () => {
  test("ranks entries, with a renamed one beside its old self", () => {
    const { stdout } = withHouseRules().run(
      "balance",
      "-r",
      "house.rules",
      "Ann",
      BOB,
      "--rank",
      "dart",
      "--against",
      "darts.rules",
      "--csv",
    );
    expect(stdout).toMatch(
      /^dart,house,darts,change,marks\nSteel,0\.\d+,,,\nBronze,0\.\d+,0\.\d+,[-+][\d.]+,\*\n$/,
    );
  });

  test("sweeps a number", () => {
    const { rows } = darts().json("balance", "Ann", BOB, "--sweep", "nerve=4..6");
    expect(rows.map(({ name }) => name)).toEqual(["4", "5", "6"]);
    expect(rows[0]["a wins"]).toBeLessThan(rows[1]["a wins"]);
    expect(rows[2]["a wins"]).toBeGreaterThan(0.5);
  });

  test("with nothing more, holds a round robin of the ready-made fighters", () => {
    expect(
      darts()
        .json("balance")
        .rows.map(({ name }) => name),
    ).toEqual([BOB, "Ann"]);
  });

  test("offers the name that was meant", () => {
    const { status, stderr } = darts().run("balance", "Ann", "--sweep", "nerv=1..3");
    expect([status, stderr]).toEqual([1, expect.stringContaining('Did you mean "nerve"?')]);
  });
});

test("--depth is not passed over in silence", () => {
  const { json } = folderWith({ "darts.rules": DARTS });
  expect(json("odds", "--of", "roll 1d6!", "--depth", "1")).toMatchObject({ exit: 2 });
});

test("nor is an --option that the studio would not use", () => {
  const { json } = folderWith({ "darts.rules": DARTS });
  expect(json("studio", "--port", "0", "--option", "bull=3")).toMatchObject({ exit: 2 });
});
