import { Fault, Fraction } from "@houserule/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "./support.ts";

const FIELDS = {
  a: new Fraction(7),
  b: new Fraction(-3),
  c: new Fraction(0),
  f: new Fraction(-5, 4),
};
const { value } = open(`
sheet S
  a: number = 7
  b: number = -3
  c: number = 0
  f: fraction = -5/4
S: X
`);

const OPERATORS = { "+": "add", "-": "sub", "*": "mul", "/": "div" };
const UNARY = {
  "half of": (x) => x.div(2),
  twice: (x) => x.mul(2),
  "-": (x) => x.neg(),
  "30% of": (x) => x.mul(3, 10),
  abs: (x) => x.abs(),
  "round up": (x) => x.ceil(),
  "round down": (x) => x.floor(),
  round: (x) => x.add(1, 2).floor(),
};

/** A formula's text, beside a direct reckoning of it that throws on a division by zero. */
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc
      .constantFrom(...Object.keys(FIELDS))
      .map((name) => ({ text: `X's ${name}`, exact: () => FIELDS[name] })),
    fc.integer({ min: 1, max: 12 }).map((n) => ({ text: `${n}`, exact: () => new Fraction(n) })),
    fc
      .tuple(tie("formula"), fc.constantFrom(...Object.keys(OPERATORS)), tie("formula"))
      .map(([a, sign, b]) => ({
        text: `(${a.text} ${sign} ${b.text})`,
        exact: () => a.exact()[OPERATORS[sign]](b.exact()),
      })),
    fc.tuple(fc.constantFrom(...Object.keys(UNARY)), tie("formula")).map(([name, a]) => ({
      text: `(${name} (${a.text}))`.replace(/(abs|up|down|round) \(/, "$1("),
      exact: () => UNARY[name](a.exact()),
    })),
    fc.tuple(fc.constantFrom("min", "max"), tie("formula"), tie("formula")).map(([name, a, b]) => ({
      text: `${name}(${a.text}, ${b.text})`,
      exact: () => (a.exact().lt(b.exact()) === (name === "min") ? a : b).exact(),
    })),
    fc.tuple(tie("formula"), tie("formula"), tie("formula")).map(([a, b, c]) => ({
      text: `(if ${a.text} < ${b.text} then ${c.text} else ${a.text})`,
      exact: () => (a.exact().lt(b.exact()) ? c : a).exact(),
    })),
  ),
}));

test("generated arithmetic equals exact fractions, rounded down once", () => {
  fc.assert(
    fc.property(formula, ({ text, exact }) => {
      let expected: Fraction;
      try {
        expected = exact();
      } catch {
        // A constant division by zero is refused when compiling, any other in play.
        expect(() => value(text)).toThrow(/zero/);
        return;
      }
      let found: unknown;
      try {
        found = [value(`0 + ${text}`), new Fraction(value(`exactly(${text})`)).toFraction()];
      } catch (thrown) {
        // The compiler also refuses a constant division by zero in a branch that is not taken.
        fc.pre(thrown instanceof Fault || !/zero/.test(thrown.message));
        throw thrown;
      }
      expect(found).toEqual([expected.floor().valueOf() + 0, expected.toFraction()]);
    }),
    { seed: 2, numRuns: 600 },
  );
});
