import { expect, test } from "vitest";
import { judge } from "../src/judge.ts";
import { report } from "../src/report.ts";

const contenders = [
  { name: "us", role: "ours" },
  { name: "slow", role: "peer" },
  { name: "quick", role: "peer" },
  { name: "hand", role: "baseline" },
];
const job = { name: "job", unit: "lines", size: 10, timesPeer: 2, withinBaseline: 5, contenders };
const samples = (...rates) =>
  rates.map((times) => [
    { times, seconds: 2, answer: 7 },
    { times, seconds: 1, answer: 7 },
  ]);

test("compares best samples with the fastest peer and with the baseline", () => {
  const result = judge(job, samples(100, 10, 40, 400));
  expect(result.standings[0].rate).toBe(1000);
  expect(result.passed).toBe(true);
  expect(report(result)).toContain("2.5× as fast as quick; target at least 2×: met");
  expect(report(result)).toContain("4× as slow as hand; target within 5×: met");
});

test("fails on either target", () => {
  expect(judge(job, samples(100, 10, 60, 400)).passed).toBe(false);
  expect(judge(job, samples(100, 10, 40, 600)).passed).toBe(false);
});

test("fails on an answer that differs by more than the tolerance", () => {
  const timed = samples(100, 10, 40, 400);
  timed[1] = [{ times: 10, seconds: 1, answer: 7.1 }];
  expect(report(judge(job, timed))).toMatch(/slow .* DISAGREES/);
  expect(judge(job, timed).passed).toBe(false);
  expect(judge({ ...job, tolerance: 0.02 }, timed).passed).toBe(true);
});

test("refuses a target with nobody to compare against", () => {
  expect(() => judge({ ...job, contenders: [contenders[0]] }, samples(1))).toThrow("no peer");
});
