import { ours, peer } from "../contenders.ts";
import { FORMULAS, INPUTS, SHEET_LINES, spell } from "../formulas.ts";
import type { Suite } from "../suite.ts";

/** Each go has other scores than the last, and answers with the sum of its thirty values. */
function inputsFor(go: number): typeof INPUTS {
  return { ...INPUTS, str: 8 + (go & 7), level: 1 + (go & 15) };
}

const NAMES = FORMULAS.map(([name]) => name);

const houserule = ours("@houserule/engine", async () => {
  const { playFormulas } = await import("../compiled.ts");
  const session = playFormulas(["sheet Hero", ...SHEET_LINES].join("\n"));
  return (times) => {
    let values: Record<string, number> = {};
    for (let go = times - 1; go >= 0; go--) values = session.preview("Hero", inputsFor(go));
    return NAMES.reduce((sum, name) => sum + (values[name] ?? 0), 0);
  };
});

const jsonLogic = peer("json-logic-engine, built", async () => {
  const { LogicEngine } = await import("json-logic-engine");
  const engine = new LogicEngine();
  engine.addMethod("floor", ([value]: number[]) => Math.floor(value ?? 0), {
    deterministic: true,
  });
  const built = FORMULAS.map(([name, formula]) => {
    const logic = spell<unknown>(formula, {
      name: (read) => ({ var: read }),
      number: (value) => value,
      apply(operator, [a, b, c, d]) {
        if (operator === "if >=") return { if: [{ ">=": [a, b] }, c, d] };
        return operator === "floor /" ? { floor: [{ "/": [a, b] }] } : { [operator]: [a, b] };
      },
    });
    return { name, work: engine.build(logic) as (data: object) => number };
  });
  // Every key is there from the start, which keeps the peer's object in its fast shape.
  const blank = JSON.parse(
    JSON.stringify({ ...INPUTS, ...Object.fromEntries(NAMES.map((name) => [name, 0])) }),
  );
  return (times) => {
    let values: Record<string, number> = {};
    for (let go = times - 1; go >= 0; go--) {
      values = Object.assign({ ...blank }, inputsFor(go));
      for (const { name, work } of built) values[name] = work(values);
    }
    return NAMES.reduce((sum, name) => sum + (values[name] ?? 0), 0);
  };
});

export default {
  title: "Working out a fresh sheet, from plain inputs to plain values",
  cases: [
    { name: "30 formulas", unit: "sheets", timesPeer: 3, contenders: [houserule, jsonLogic] },
  ],
} satisfies Suite;
