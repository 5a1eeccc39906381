import fc from "fast-check";
import { expect, test } from "vitest";
import { findSplitNames, highlight } from "../../src/1-parse/index.ts";
import { mutated, SAMPLE, soup } from "./samples.ts";
import { faultsOf, outline, parse } from "./support.ts";

const settings = { seed: 2, numRuns: 1500 };
const anyText = fc.oneof(
  mutated,
  soup,
  soup.map((text) => `sheet S\n  ${text}`),
  soup.map((text) => `example e\n  expect ${text}`),
  fc.string({ unit: "binary" }),
);
const declared = new Map([["a and a", "a and a"]]);

test("the sample is sound", () => expect(faultsOf(parse(SAMPLE))).toEqual([]));

test("any text gives a tree, and errors that lie inside it", () => {
  const holds = (text) => {
    const parsed = parse(text);
    const faults = [...faultsOf(parsed), ...findSplitNames(parsed, declared)];
    for (const { span, message } of faults) {
      expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
      expect(message).not.toMatch(/undefined/);
    }
    if (outline(parsed.declarations).includes("broken")) expect(faults).not.toEqual([]);
  };
  fc.assert(fc.property(anyText, holds), settings);
});

test("highlights never overlap, and in sound text they leave no word unread", () => {
  const holds = (text) => {
    const parsed = parse(text);
    let at = 0;
    let unread = "";
    for (const { start, end } of highlight(parsed.file)) {
      if (start < at || end <= start) throw new Error(`Overlap at ${start}`);
      unread += text.slice(at, start);
      at = end;
    }
    if (faultsOf(parsed).length === 0) expect(unread + text.slice(at)).not.toMatch(/[\p{L}\p{N}]/u);
  };
  fc.assert(fc.property(anyText, holds), settings);
});
