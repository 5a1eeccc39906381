import fc from "fast-check";
import { expect, test } from "vitest";
import { format } from "../../src/format/index.ts";
import { mutated, SAMPLE } from "../parse/samples.ts";
import { declarations, fileOf } from "../parse/support.ts";

const tidy = (text) => format(fileOf(text));

test("lays out every sort of line", async () => {
  await expect(tidy(SAMPLE)).toMatchFileSnapshot("sample.txt");
});

test.each([
  ["", ""],
  ["\ufeff\r\n\r\nkind K \r\n\r\n\r\n\ta: number\r\n\r\n", "kind K\n\n  a: number\n"],
  [
    "// first\nunit a //one\nunit longer // two",
    "// first\nunit a       //one\nunit longer  // two\n",
  ],
  [
    "kind A\n    a = 1\n    // of A\n// of B\nkind B",
    "kind A\n  a = 1\n  // of A\n\n// of B\nkind B\n",
  ],
  ["x = f (1)+Plate (full)", "x = f(1) + Plate (full)\n"],
  ["x = 19/20+a/2", "x = 19/20 + a / 2\n"],
  ["x = d %", "x = d %\n"],
])("%j", (text, expected) => expect(tidy(text)).toBe(expected));

test.each(["x = 1 +", "example e\n  expect"])("declines %j, which does not parse", (text) => {
  expect(tidy(text)).toBeUndefined();
});

/** Rows of dashes are drawn afresh, and a row may gain its last bar. */
const ink = (text) => text.replace(/\|[|\s:+−-]+\||[\s|]/g, (run) => run.replace(/[\s|:+−-]/g, ""));

test("is idempotent, and changes neither the meaning nor anything but spaces and bars", () => {
  const holds = (text) => {
    const once = tidy(text);
    fc.pre(once !== undefined);
    expect(tidy(once)).toBe(once);
    expect(declarations(once)).toBe(declarations(text));
    expect(ink(once)).toBe(ink(text));
  };
  fc.assert(fc.property(mutated, holds), { seed: 9, numRuns: 600 });
});
