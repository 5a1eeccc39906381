import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { catalogue } from "../src/diagnostics/catalogue.ts";
import { queryMessages } from "../src/diagnostics/messages/query.ts";
import { compile, renderDiagnostic } from "../src/index.ts";
import { packFromFolder } from "./support/packs.ts";

const root = join(import.meta.dirname, "fixtures");
const fixtures = readdirSync(root);
const expected = (name) => join(root, name, "expected", "diagnostics.txt");

test.each(fixtures)("%s", async (name) => {
  const { diagnostics } = compile(packFromFolder(join(root, name)));
  const shown = diagnostics.map((found) => `${renderDiagnostic(found)}\n`).join("\n");
  await expect(shown).toMatchFileSnapshot(expected(name));
});

test("every message in the catalogue has a fixture", () => {
  const shown = fixtures.map((name) => readFileSync(expected(name), "utf8")).join("");
  // Those of queries come from no pack's text; the tests of the commands that raise them show them.
  const codes = Object.keys(catalogue).filter((code) => !(code in queryMessages));
  expect(codes.filter((code) => !shown.includes(`[${code}]`))).toEqual([]);
});
