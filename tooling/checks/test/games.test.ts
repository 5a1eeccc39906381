/** Small games in other traditions, in the core language alone, and what slips of the hand do to them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runExamples } from "@houserule/analysis";
import { compile, format, renderDiagnostic, renderFault } from "@houserule/compiler";
import fc from "fast-check";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "games");
const games = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

/** Takes a text through every phase, and gives whatever its author would be told. */
function play(text) {
  const file = { path: "game.rules", pack: "game", text };
  const compilation = compile({
    name: "game",
    files: [file],
    uses: new Map(),
    spreadsheets: new Map(),
  });
  format(file);
  const told = compilation.diagnostics.map((found) => renderDiagnostic(found));
  if (!compilation.runnable) return { passed: 0, told };
  compilation.explainingGame();
  const { passed, results } = runExamples(compilation.game(), compilation.examples);
  const failures = results.flatMap(({ failure }) => (failure ? [renderFault(failure)] : []));
  return { passed, told: [...told, ...failures] };
}

test.each(games)("%s passes its examples", (_, text) => {
  expect(play(text)).toEqual({ passed: text.match(/^example /gm).length, told: [] });
});

const TOKEN = /\d*d\d+|\w+|'s|"[^"\n]*"|\n *|\S/g;
const STRAYS = [
  ...'none me this it its my 0 -1 1/2 d% rank top optional own not roll new all ( ) , : = [ { | "'.split(
    " ",
  ),
  ...["", "as before", "list()", "\n", "\n  ", "\n      "],
];

/** Puts a stray word, or another of the text's own, in the place of one or in front of it. */
function slip(text, { at, from, isStray, keeps }) {
  const tokens = [...text.matchAll(TOKEN)];
  const { index, 0: old } = tokens[at % tokens.length];
  const word = isStray ? STRAYS[from % STRAYS.length] : tokens[from % tokens.length][0];
  return text.slice(0, index) + word + (keeps ? ` ${old}` : "") + text.slice(index + old.length);
}

test("a slip gives a game or a message, and never a crash", () => {
  const anySlip = fc.record({
    at: fc.noBias(fc.nat()),
    from: fc.noBias(fc.nat()),
    isStray: fc.boolean(),
    keeps: fc.boolean(),
  });
  const slips = fc.array(anySlip, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...games), slips, ([, text], made) => {
      for (const message of play(made.reduce(slip, text)).told)
        expect(message).not.toMatch(/undefined|NaN|\[object/);
    }),
    { seed: 10, numRuns: 400 },
  );
});
