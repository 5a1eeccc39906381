import { cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DARTS, folderWith } from "./support.ts";

function started() {
  const folder = folderWith();
  folder.run("new", ".");
  folder.run("character", "new", "Ada", "--choose", "Spear", "--dice", "3");
  return folder;
}

test("new starts a game that works, and never in a folder with files in it", () => {
  const { json, run } = started();
  expect(json("test")).toMatchObject({ passed: 1, exit: 0 });
  expect(run("fmt", "--check").status).toBe(0);
  for (const here of [".", "", "nowhere/.."])
    expect(json("new", here)).toMatchObject({ exit: 1, error: { code: "not-empty" } });
});

test("a character is made, known by name, advanced, and never overwritten", () => {
  const { json, read } = started();
  const file = read("characters/ada.character");
  expect(json("character", "new", "ada", "--random").error.code).toBe("name-taken");
  expect(read("characters/ada.character")).toBe(file);
  expect(json("eval", "Ada's attack bonus").value).toBe(4);
  expect(json("odds", "--do", "Ada's attack(Bandit)", "--of", "Bandit's health").chances[10]).toBe(
    "3/10",
  );
  expect(json("character", "advance").fields.level).toBe(2);
  expect(json("character", "show", "Ada")).toMatchObject({
    fields: { weapon: "Spear", level: 2 },
    problems: [],
  });
});

test("a journal is not called empty because --from lies past its end", () => {
  expect(started().run("journal", "--from", "9").stdout).toBe("There are no entries from 9 on.\n");
});

test("answers can be piped in, and without them nothing is saved", () => {
  const { runWith, json, path } = started();
  expect(json("character", "new", "Kit").error.code).toBe("unanswered");
  expect(readdirSync(join(path, "characters"))).toEqual(["ada.character"]);
  expect(
    runWith({ input: "2\nback\n4\nstaff\n" }, "character", "new", "Kit", "--real-dice").status,
  ).toBe(0);
  expect(json("character", "show", "Kit").fields).toMatchObject({ might: 4, weapon: "Staff" });
});

test("a game by post: one command at a time, with a question left open between them", () => {
  const { json } = started();
  expect(json("play", "fight Ada against Bandit, Wren").fight).toEqual({ round: 1, next: "Ada" });
  expect(json("play", "next")).toMatchObject({
    status: "waiting",
    actor: "Ada",
    question: { name: "target" },
  });
  expect(json("play", "answer", "Nobody").exit).toBe(1);
  const { status, answers, log } = json("play", "answer", "Wren");
  expect([status, answers, log.at(-1)]).toEqual([
    "done",
    ["Wren"],
    expect.stringMatching(/^Ada (hits|misses) Wren/),
  ]);
  expect(json("play", "auto").fight).toBe(null);
  expect(json("journal", "--replay")).toMatchObject({ replayed: 4, different: [], exit: 0 });
});

test("dice that are left over change nothing, and a duel is not touched by the table", () => {
  const { json } = started();
  expect(json("play", "Ada attack Bandit", "--dice", "1, 4").error.message).toContain(
    "4 left unused",
  );
  expect(json("play", "Ada attack Bandit", "--dice", "20, 4, 4").changes).toEqual([
    { sheet: "Bandit", field: "health", before: "10", after: "-1" },
  ]);
  expect([
    json("play", "eval Bandit's health").value,
    json("eval", "Bandit's health").value,
  ]).toEqual([-1, 10]);
  expect(json("play", "why").steps.map(({ text }) => text)).toContain("roll 2d4 (4, 4)");
});

test("a script goes on past a bad line, and the export leaves out what was undone", () => {
  const { runWith, run } = started();
  const { status, stdout } = runWith(
    { input: "note one\nAda fly\nnote two\nundo\nnote three\n" },
    "play",
    "--json",
  );
  expect([status, JSON.parse(stdout).results.map((result) => result.status)]).toEqual([
    1,
    ["done", undefined, "done", "done", "done"],
  ]);
  expect(run("journal", "--from", "2", "--format", "markdown").stdout).toBe(
    "**2. note**\n\n- one\n\n**5. note**\n\n- three\n",
  );
});

test("a character whose pack is missing is left untouched, and the error names pack and version", () => {
  const { write, run, read, path } = folderWith({ "../darts/darts.rules": DARTS });
  write("../darts/package.json", '{ "name": "darts", "version": "1.2.3" }');
  run("new", ".", "--from", "../darts");
  run("character", "new", "Kit", "--like", "Ann");
  const file = read("characters/kit.character");
  renameSync(join(path, "packs"), join(path, "../away"));
  for (const words of [
    ["character", "show", "Kit"],
    ["play", "pass 1 round"],
  ]) {
    expect(run(...words)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("darts 1.2.3"),
    });
  }
  expect(read("characters/kit.character")).toBe(file);
});

test("a question outlasts other commands with its dice, until play has moved on from it", () => {
  const { json, run } = started();
  const build = json("play", "Ada attack Bandit", "--dice", "20, 4");
  expect(json("play", "note Pizza").waiting).toEqual(["Ada's attack(Bandit)"]);
  json("play", "fight Ada against Wren, Bandit");
  expect([build.status, json("play", "next").question.name]).toEqual(["waiting", "target"]);
  expect(run("play", "skip").stdout).toContain('The question of "next turn" is withdrawn.');
  expect(json("play", "answer", "3").answers).toEqual(["20", "4", "3"]);
  expect(json("play", "answer", "Wren").error.code).toBe("no-question");
});

test("only --seed, given to play, makes the coming dice follow from what is stored", () => {
  const { json, path, root } = started();
  const future = () => {
    cpSync(path, join(root, "copy"), { recursive: true });
    return json("play", "roll 9d100", "--rules", "../copy").log[0];
  };
  json("character", "new", "Kit", "--random", "--seed", "7");
  expect(future()).not.toBe(future());
  json("play", "note fixed", "--seed", "7");
  expect(future()).toBe(future());
});

test("a character is followed back through a rename, and every command says when she has lost it", () => {
  const { json, run, write, read } = folderWith({ "../darts/darts.rules": DARTS });
  write("../darts/darts.rules", `${DARTS}\nDart: Lead\n  damage: 2d6\n`);
  run("new", ".", "--from", "../darts");
  run("character", "new", "Kit", "--like", "Ann");
  const plain = read("house.rules");
  write("house.rules", `${plain}\nrename Dart: Lead to Heavy\nDart: Gold\n  damage: 9d6\n`);
  const duel = ["duel", "Kit", "Ann", "--exact", "--against", "../darts"];
  run("play", "set Kit's dart to Gold");
  expect(json(...duel).error.message).toContain(`Kit's "dart: Gold"`);
  run("play", "set Kit's dart to Heavy");
  const odds = json(...duel);
  expect(odds.against["a wins"]).toBe(odds["a wins"]);
  write("house.rules", plain);
  for (const words of [
    ["play", "Kit throw Ann"],
    ["duel", "Kit", "Ann"],
    ["eval", "Kit's aim"],
    ["odds", "--do", "Kit's throw(Ann)", "--of", "Ann's pride"],
  ])
    expect(run(...words).stderr).toContain(`no place for Kit's "dart: Heavy"`);
  expect(json("eval", "Kit's aim").warnings).toEqual([expect.stringContaining("Heavy")]);
});

test("the marks of a merge fail mend in a character, and in the journal stop only play", () => {
  const { json, run, write, read } = started();
  for (const path of ["characters/ada.character", "journal/entries.jsonl"])
    write(path, `<<<<<<< HEAD\n${read(path)}=======\n>>>>>>> theirs\n`);
  expect([json("eval", "1+1").value, json("play", "note x").error.code]).toEqual([
    2,
    "bad-journal",
  ]);
  write("journal/entries.jsonl", read("journal/entries.jsonl").replace(/^[<=>].*\n/gm, ""));
  expect(run("character", "mend")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/marks of a merge conflict[\s\S]*<<<<<<< HEAD/),
  });
});

test("a sync service's copy of the journal or the table is named", () => {
  const { run, write } = started();
  const copies = ["journal/entries (conflicted copy).jsonl", "table.sync-conflict-1.txt"];
  for (const path of copies) write(path, "");
  for (const path of copies) expect(run("play", "who").stderr).toContain(path);
});
