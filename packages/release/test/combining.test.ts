import { compile } from "@houserule/compiler";
import { expect, test } from "vitest";
import {
  addPack,
  disputesIn,
  lastMoves,
  memoryHost,
  planRemoval,
  planUndo,
  preferPack,
  relayedNetwork,
  runErrand,
  Shelf,
  stockOf,
} from "../src/index.ts";
import { BASE, CLUB, refusal, USUAL, workplace } from "./support.ts";

const over = (damage) => `uses "base"\n\nchange Weapon: Club\n  damage: ${damage}\n`;
const HOUSE = '\uFEFF# Ours\r\n\r\nuses "base" // the game\r\n\r\nchange option luck = 4\r\n';

async function colliding() {
  const place = workplace();
  await place.released("heavy", "1.0.0", over("2d6"));
  await place.released("light", "1.0.0", over("1d4"));
  place.write("table", { "house.rules": HOUSE });
  for (const name of ["heavy", "light"]) await place.add("table", name);
  const lines = () => place.read("table/house.rules").match(/^uses.*/gm);
  const disputes = async () => disputesIn(compile(await place.load("table")).diagnostics);
  return { ...place, lines, disputes, table: () => place.shelf("table") };
}

test("a collision shows what each pack says, and picking settles it either way", async () => {
  const { table, lines, disputes, read } = await colliding();
  expect(await disputes()).toMatchObject([
    {
      packs: ["heavy", "light"],
      collisions: [{ sides: [{ lines: ["damage: 2d6"] }, { lines: ["damage: 1d4"] }] }],
    },
  ]);
  expect(await preferPack(table(), "heavy", "light")).toEqual([]);
  expect(lines()).toEqual(['uses "base" // the game', 'uses "heavy" over "light"', 'uses "light"']);
  expect(await preferPack(table(), "light", "heavy")).toEqual([]);
  expect(lines()[1]).toBe('uses "light" over "heavy"');
  expect((await stockOf(table())).precedences).toEqual([["light", "heavy"]]);
  expect(await disputes()).toEqual([]);
  expect(read("table/house.rules")).not.toMatch(/[^\r]\n/);
});

test("a pack is removed with its lines, and an undo brings it back around later edits", async () => {
  const { table, lines, edit, contents } = await colliding();
  await preferPack(table(), "heavy", "light");
  const text = () => new Map([...contents].map(([path, is]) => [path, Buffer.from(is).toString()]));
  const before = text();
  const remove = async () => (await planRemoval(table(), "heavy")).apply();
  const undo = async () => (await planUndo(table())).apply();
  expect(await refusal(planRemoval(table(), "@houserule/base"))).toMatch(/ uses @houserule\/base/);

  await remove();
  expect(lines()).toEqual(['uses "base" // the game', 'uses "light"']);
  expect([...contents.keys()].filter((path) => path.startsWith("/table/packs/heavy"))).toEqual([]);
  expect(await lastMoves(table())).toEqual([{ name: "heavy", before: "1.0.0", after: null }]);
  await undo();
  expect(text()).toEqual(before);

  await remove();
  edit("table/house.rules", "luck = 4", "luck = 5");
  await undo();
  expect(lines()).toEqual(['uses "base" // the game', 'uses "light"', 'uses "heavy" over "light"']);
  expect(text().get("/table/house.rules")).toContain("luck = 5");
});

test("an undo takes away the first copy of a bundled game, which then serves again", async () => {
  const { write, upgrade, shelf, contents, value } = workplace();
  write("table", { "house.rules": HOUSE });
  await (await upgrade("table", ["base"])).apply();
  expect(contents.has("/table/packs/base/game.rules")).toBe(true);
  const plan = await planUndo(shelf("table"));
  expect(plan.misfits).toEqual([]);
  await plan.apply();
  expect([...contents.keys()].filter((path) => path.startsWith("/table/packs"))).toEqual([]);
  expect(await value("table", "luck")).toBe(4);
});

test("an undo brings back the removed pack's line, though the removal fetched another", async () => {
  const { table, lines, edit, remove } = await colliding();
  await preferPack(table(), "heavy", "light");
  remove("table/packs/base");
  await (await planRemoval(table(), "heavy")).apply();
  expect(await lastMoves(table())).toMatchObject([{ name: "@houserule/base" }, { name: "heavy" }]);
  edit("table/house.rules", "luck = 4", "luck = 5");
  await (await planUndo(table())).apply();
  expect(lines()).toEqual(['uses "base" // the game', 'uses "light"', 'uses "heavy" over "light"']);
});

test("a plan that leaves no game to show refuses to be applied", async () => {
  const { table } = await colliding();
  await (await planRemoval(table(), "heavy")).apply();
  expect(await refusal((await planUndo(table())).apply())).toContain("does not fit");
});

test("the stock says where each pack came from, and which are edited, outdated or missing", async () => {
  const { table, edit, remove } = await colliding();
  edit("table/packs/heavy/game.rules", "2d6", "3d6");
  edit("bundled/base/game.rules", "1d8", "1d10");
  remove("table/packs/light");
  expect(await stockOf(table())).toMatchObject({
    packs: [
      { name: "@houserule/base", source: "bundled", usedBy: ["heavy"], isOutdated: true },
      { name: "heavy", source: "registry", from: USUAL, isEdited: true, isOutdated: false },
    ],
    missing: [{ name: "light", isLocked: true }],
  });
});

test("a relayed network installs what the network itself would", async () => {
  const { released, contents, shelf, add, read } = workplace();
  await released("core", "1.0.0", BASE, { registry: CLUB });
  await released("more", "1.0.0", 'uses "core"\n', { registry: CLUB }, "core");
  await add("direct", "more", { registry: CLUB });
  const far = await shelf("table").network();
  const network = relayedNetwork((errand) => runErrand(far, errand), CLUB.slice(0, -1));
  await addPack(new Shelf(memoryHost(contents, "/bundled", network), "/table"), "more", "/");
  expect(read("table/packs/lock.json")).toBe(read("direct/packs/lock.json"));
});
