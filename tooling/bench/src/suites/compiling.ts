import { ours, peer, repeated } from "../contenders.ts";
import { FORMULAS, type Formula, INPUTS, SHEET_LINES, spell } from "../formulas.ts";
import type { Case, Contender, Suite } from "../suite.ts";

/** Both get the same formulas, one to a line, in as many copies of one sheet as fill the lines. */
function copies(lines: number, linesOf: (suffix: string) => string[]): string {
  const count = Math.round(lines / linesOf("").length);
  return Array.from({ length: count }, (_, copy) => linesOf(`n${copy}`).join("\n")).join("\n");
}

function houserule(lines: number): Contender {
  return ours("@houserule/compiler", async () => {
    const { playFormulas } = await import("../compiled.ts");
    const text = copies(lines, (suffix) => [`sheet Hero ${suffix}`, ...SHEET_LINES]);
    return repeated(() => playFormulas(text).preview("Hero n0", {}).threat);
  });
}

/** An expression where the peer has one, and a nested mechanism where it has not. */
function inPublicodes(formula: Formula): unknown {
  const isPlain = (operands: readonly unknown[]): boolean =>
    operands.every((operand) => typeof operand === "string");
  return spell<unknown>(formula, {
    name: String,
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
  return peer("publicodes", async () => {
    const { default: Engine } = await import("publicodes");
    const { parse, stringify } = await import("yaml");
    const fields = [
      ...Object.entries(INPUTS).map(([name, value]) => `${name}: ${value}`),
      ...FORMULAS.map(
        ([name, formula]) => `${name}: ${stringify(inPublicodes(formula), ONE_LINE).trim()}`,
      ),
    ];
    const text = copies(lines, (suffix) => [
      `hero ${suffix}: oui`,
      ...fields.map((field) => `hero ${suffix} . ${field}`),
    ]);
    return repeated(() => Number(new Engine(parse(text)).evaluate("hero n0 . threat").nodeValue));
  });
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
