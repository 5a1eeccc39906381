import { edited } from "@houserule/text";
import fc from "fast-check";
import { expect, it } from "vitest";
import * as service from "../src/service/index.ts";
import { brawl, gameOf } from "./support/games.ts";

const fileOf = (text: string) => ({ path: "game.rules", pack: "game", text });

it("outlines a file under its headings", () => {
  const lines = (items: readonly service.OutlineItem[], depth = 0): string[] =>
    items.flatMap(({ name, children }) => [
      " ".repeat(depth) + name,
      ...lines(children, depth + 1),
    ]);
  const text = `# A\nkind K\n  size: number\ntable K\n  | name | size |\n  | One | 1 |\n## B\nchange K: One\n  size: 2\n# C\nexample it works\n  expect yes\n`;
  expect(lines(service.outlineOf(fileOf(text)))).toEqual([
    ...["A", " K", "  size", " K", "  One", " B", "  One"],
    ...["C", " it works"],
  ]);
});

it("folds blocks and sections", () => {
  const text = "# A\nkind K\n  size: number\n\n# B\nunit gold\n";
  const hidden = service.foldsOf(fileOf(text)).map(({ start, end }) => text.slice(start, end));
  expect(hidden).toEqual(["\nkind K\n  size: number", "\n  size: number", "\nunit gold"]);
});

it("formats only the lines that need it, and keeps the line ends", () => {
  const text = "kind K\r\n    size:number\r\n  \r\nunit gold\r\n";
  const edits = service.formattingOf(fileOf(text));
  expect(edits).toMatchObject([{ start: 8 }]);
  expect(edited(text, edits)).toBe("kind K\r\n  size: number\r\n\r\nunit gold\r\n");
  expect(service.formattingOf(fileOf("kind K\n      size = (\n"))).toEqual([]);
});

it("gives a fix that mends its problem", async () => {
  const text = brawl.replace("target's armour", "target's armor");
  const [problem, ...others] = service.problemsOf((await gameOf(text)).compilation, "game.rules");
  expect(others).toEqual([]);
  expect(problem?.fixes[0]?.title).toBe('Change to "armour class"');
  expect(edited(text, problem?.fixes.map(({ edit }) => edit) ?? [])).toBe(brawl);
});

it("answers with sound, plain data wherever the text is cut or spoilt", async () => {
  const junk = fc.constantFrom(
    "",
    "",
    "(",
    "[",
    '"',
    "{",
    "'s ",
    "|",
    "\n",
    ": ",
    "😀",
    "\t",
    "constructor",
  );
  const spoilt = fc.tuple(fc.nat(brawl.length), fc.nat(30), junk);
  const property = fc.asyncProperty(spoilt, async ([at, lost, added]) => {
    const text = brawl.slice(0, at) + added + brawl.slice(at + lost);
    const { compilation, path } = await gameOf(text);
    const offset = at + added.length;
    const completions = service.completionsAt(compilation, path, offset);
    expect(completions.start).toBeLessThanOrEqual(offset);
    expect(completions.end).toBeGreaterThanOrEqual(offset);
    expect(text.slice(completions.start, completions.end)).not.toContain("\n");
    const tokens = service.semanticHighlightsOf(compilation, path);
    expect(tokens.filter(({ start }, place) => start < (tokens[place - 1]?.end ?? 0))).toEqual([]);
    const answers = [
      completions,
      service.problemsOf(compilation),
      service.hoverAt(compilation, path, offset),
      service.referencesAt(compilation, path, offset),
      service.rename(compilation, path, offset, "new and old"),
      service.outlineOf(fileOf(text)),
      service.foldsOf(fileOf(text)),
      service.examplesIn(compilation, path),
    ];
    expect(structuredClone(answers)).toEqual(answers);
  });
  await fc.assert(property, { seed: 9, numRuns: Number(process.env.HOUSERULE_RUNS ?? 150) });
});
