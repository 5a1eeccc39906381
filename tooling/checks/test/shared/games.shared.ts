import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { houserule } from "../support.ts";

const shared = (...path) => join(process.env.HOUSERULE_SHARED, ...path);

function expectAllToPass(pack, file) {
  const written = readFileSync(file, "utf8").match(/^example /gm).length;
  const result = houserule(["test", "-r", pack]);
  expect(result).toMatchObject({ passed: written, failed: 0 });
  return result;
}

test("Skirmish passes unchanged", () => {
  expectAllToPass(shared("examples", "skirmish"), shared("examples", "skirmish", "skirmish.rules"));
});

test("the gritty house rules pass unchanged, and their consequence is reported", () => {
  const { examples } = expectAllToPass(
    shared("examples", "gritty.rules"),
    shared("examples", "gritty.rules"),
  );
  expect(examples.filter(({ outcome }) => outcome === "changed").map(({ name }) => name)).toContain(
    "a sword blow",
  );
});

describe.each(["sumyria", "lotrim"])("%s", (game) => {
  test("passes its cases", () => {
    const cases = shared("games", game, "cases.rules");
    const { examples } = expectAllToPass(cases, cases);
    expect(examples.filter(({ outcome }) => outcome !== "passed")).toEqual([]);
  });

  test("lists its whole inventory", () => {
    const inventory = JSON.parse(readFileSync(shared("games", game, "inventory.json"), "utf8"));
    const listed = new Set(
      houserule(["list", "-r", game]).entries.map(({ kind, name }) => `${kind}: ${name}`),
    );
    const wanted = Object.entries(inventory).flatMap(([kind, names]) =>
      names.map((name) => `${kind}: ${name}`),
    );
    expect(wanted.filter((entry) => !listed.has(entry))).toEqual([]);
  });
});
