// Runs one contender, so that no other shares its heap or shapes its optimised code.
import type { Sample } from "./measure.ts";
import { loadSuite } from "./suites.ts";

const [name = "", caseIndex, contenderIndex] = process.argv.slice(2);
const suite = await loadSuite(name);
const contender = suite.cases[Number(caseIndex)]?.contenders[Number(contenderIndex)];
if (!contender) throw new Error(`The suite ${name} has no such contender.`);
const job = await contender.prepare();

// The first reading of the clock loads a module, which a cold job must not pay for.
performance.now();

process.on("message", async (times: number) => {
  const start = performance.now();
  const answer = await job(times);
  const seconds = (performance.now() - start) / 1000;
  const sample: Sample = { times, seconds, answer, megabytes: contender.megabytes?.() };
  process.send?.(sample);
});
process.on("disconnect", () => process.exit());
process.send?.("ready");
