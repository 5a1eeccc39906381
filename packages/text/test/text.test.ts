import fc from "fast-check";
import stringWidth from "fast-string-width";
import { expect, test } from "vitest";
import {
  anyOf,
  asHtml,
  asMarkdown,
  csvOfRows,
  padded,
  percent,
  uncertain,
  widthOf,
} from "../src/index.ts";

test("only 0 is shown as impossible, and only 1 as certain", () => {
  const chances = fc.double({ min: 0, max: 1, noNaN: true });
  const holds = (chance, digits) => {
    const shown = percent(chance, digits);
    expect(/^0(\.0+)?%/.test(shown)).toBe(chance === 0);
    expect(/^100/.test(shown)).toBe(chance === 1);
    expect(percent(uncertain(chance), digits)).not.toMatch(/^(0(\.0+)?%|100)/);
  };
  fc.assert(fc.property(chances, fc.integer({ min: 0, max: 2 }), holds), {
    seed: 1,
    examples: [
      [0, 2],
      [1, 2],
      [0.99995, 2],
      [0.004, 0],
    ],
  });
});

test("wide characters take two columns, and marks and colours none", () => {
  expect(["剣士", "e\u0301", "\x1b[1mAda\x1b[22m", "🗡️"].map(widthOf)).toEqual([4, 1, 3, 2]);
  expect(padded("剣", 4, "right")).toBe("  剣");
});

test("the short cut for narrow characters agrees with the library", () => {
  const all = Array.from({ length: 0x2600 }, (_, code) => String.fromCodePoint(code));
  expect(all.filter((each) => widthOf(each) !== stringWidth(each))).toEqual([]);
});

test("no cell of a CSV file is a formula", () => {
  const row = ["=1+1", " @A1", "＝1", "-2.5", "-2+3", 'say "a, b"'];
  expect(csvOfRows([row])).toBe(`'=1+1,'@A1,'＝1,-2.5,'-2+3,"say ""a, b"""\r\n`);
});

test("text stays text in Markdown, in a page and in a pattern", () => {
  expect(asMarkdown("1. a*b <i>\n- 1.5 $x$")).toBe("1\\. a\\*b \\<i\\>\n\\- 1.5 \\$x\\$");
  expect(asHtml('<a b="&">')).toBe("&lt;a b=&quot;&amp;&quot;&gt;");
  expect("a+b a.b axb".match(new RegExp(anyOf(["a", "a+b", "a.b"]), "g"))).toEqual([
    "a+b",
    "a.b",
    "a",
  ]);
});
