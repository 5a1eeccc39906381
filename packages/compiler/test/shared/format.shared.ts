import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { format } from "../../src/format/index.ts";
import { fileOf } from "../parse/support.ts";

const given = [
  "examples/skirmish/skirmish.rules",
  "examples/gritty.rules",
  "games/lotrim/cases.rules",
  "games/sumyria/cases.rules",
];

test.each(given)("%s parses, and is laid out canonically already", (path) => {
  const text = readFileSync(join(process.env.HOUSERULE_SHARED, path), "utf8");
  expect(format(fileOf(text))).toBe(text);
});
