import { FORMULAS, type Formula, INPUTS, sheetLines, spell } from "../formulas.ts";
import type { Case, Contender, Suite } from "../suite.ts";

/** Both get the same formulas, one to a line, in as many copies of one sheet as fill the lines. */
function copies(lines: number, linesOf: (suffix: string) => string[]): string[] {
  const count = Math.round(lines / linesOf("").length);
  return Array.from({ length: count }, (_, copy) => linesOf(`n${copy}`)).flat();
}

function houserule(lines: number): Contender {
  return {
    name: "@houserule/compiler",
    role: "ours",
    async prepare() {
      const { compile } = await import("@houserule/compiler");
      const { play } = await import("@houserule/engine");
      const text = copies(lines, (suffix) => [`sheet Hero ${suffix}`, ...sheetLines()]).join("\n");
      return (times) => {
        let threat = 0;
        for (let go = 0; go < times; go++) {
          const files = [{ path: "heroes.rules", pack: "heroes", text }];
          const game = compile({
            name: "heroes",
            files,
            uses: new Map(),
            spreadsheets: new Map(),
          }).game();
          type Names = {
            options: object;
            ready: Record<never, never>;
            sheets: Record<
              string,
              { stored: object; fields: { threat(): number }; actions: object }
            >;
          };
          threat = play(game as import("@houserule/engine").Game<Names>).preview(
            "Hero n0",
            {},
          ).threat;
        }
        return threat;
      };
    },
  };
}

/** An expression where the peer has one, and a nested mechanism where it has not. */
function inPublicodes(formula: Formula): unknown {
  const isPlain = (operands: readonly unknown[]): boolean =>
    operands.every((operand) => typeof operand === "string");
  return spell<unknown>(formula, {
    name: (name) => name,
    number: String,
    apply(operator, operands) {
      const [a, b, c, d] = operands;
      if (operator === "if >=")
        return { variations: [{ si: `${a} >= ${b}`, alors: c }, { sinon: d }] };
      if (operator === "floor /") return `(${a} // ${b})`;
      if (operator === "min") return { "le minimum de": operands };
      if (operator === "max") return { "le maximum de": operands };
      if (isPlain(operands)) return `(${a} ${operator} ${b})`;
      return operator === "*" ? { produit: operands } : { somme: operands };
    },
  });
}

const ONE_LINE = { collectionStyle: "flow", lineWidth: 0 } as const;

function publicodes(lines: number): Contender {
  return {
    name: "publicodes",
    role: "peer",
    async prepare() {
      const { default: Engine } = await import("publicodes");
      const { parse, stringify } = await import("yaml");
      const linesOf = (suffix: string): string[] => {
        const rules = [
          ...Object.entries(INPUTS),
          ...FORMULAS.map(([name, formula]) => [name, inPublicodes(formula)]),
        ];
        const sheet = Object.fromEntries([
          [`hero ${suffix}`.trim(), "oui"],
          ...rules.map(([name, rule]) => [`hero ${suffix} . ${name}`, rule]),
        ]);
        return Object.entries(sheet).map(
          ([name, rule]) => `${name}: ${stringify(rule, ONE_LINE).trim()}`,
        );
      };
      const text = copies(lines, linesOf).join("\n");
      return (times) => {
        let threat = 0;
        for (let go = 0; go < times; go++)
          threat = Number(new Engine(parse(text)).evaluate("hero n0 . threat").nodeValue);
        return threat;
      };
    },
  };
}

function compiling(lines: number, cold: boolean): Case {
  const name = `${lines.toLocaleString("en")} lines, ${cold ? "cold" : "warm"}`;
  return {
    name,
    unit: "lines",
    size: lines,
    cold,
    ...(lines > 10_000 && { rounds: 3 }),
    timesPeer: 2,
    contenders: [houserule(lines), publicodes(lines)],
  };
}

export default {
  title: "From text to rules that run",
  cases: [1400, 14_000].flatMap((lines) => [compiling(lines, true), compiling(lines, false)]),
} satisfies Suite;
