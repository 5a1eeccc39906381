import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Runner } from "../src/workers/runner.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const state = {
    files: new Map([
      ["a", "1"],
      ["b", "1"],
    ]),
  };
  const workers = [];
  const start = () => {
    const worker = { postMessage: vi.fn(), terminate: vi.fn(), onmessage: null, onerror: null };
    workers.push(worker);
    return worker;
  };
  const moveOn = async () => void (state.files = new Map(state.files));
  const journal = { rewrite: vi.fn(async () => true), readFurther: vi.fn(moveOn) };
  const runner = new Runner({
    journal,
    start,
    entry: ".",
    files: () => state.files,
    patienceMs: 5000,
    graceMs: 500,
  });
  const reply = (data) => workers.at(-1).onmessage({ data });
  const sent = () => workers.at(-1).postMessage.mock.lastCall[0];
  return { runner, journal, moveOn, state, workers, reply, sent };
}

test("a worker is sent only the files that have changed", async () => {
  const { runner, state, reply, sent } = setUp();
  const first = runner.run("review", null);
  void runner.run("cast", null);
  state.files = new Map([
    ["a", "1"],
    ["c", "2"],
  ]);
  reply({ is: "answer", value: 7 });
  expect(await first).toBe(7);
  expect(sent().changes).toEqual([
    ["b", undefined],
    ["c", "2"],
  ]);
});

test("an endless job is stopped, and the next gets a new worker with every file", async () => {
  const { runner, workers, reply, sent } = setUp();
  const endless = runner.run("examples", null);
  void runner.run("review", null);
  vi.advanceTimersByTime(4000);
  reply({ is: "progress", done: 0.5 });
  vi.advanceTimersByTime(4000);
  expect(workers).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  await expect(endless).rejects.toThrow("limit of 5 seconds");
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(sent()).toMatchObject({
    job: "review",
    changes: [
      ["a", "1"],
      ["b", "1"],
    ],
  });
});

test("a cancelled job is not started, or is stopped even while it reports progress", async () => {
  const { runner, workers, reply, sent } = setUp();
  const stop = new AbortController();
  const cancelled = Promise.allSettled([
    runner.run("examples", null, stop),
    runner.run("changes", null, stop),
  ]);
  void runner.run("review", null);
  stop.abort();
  reply({ is: "progress", done: 0.5 });
  vi.advanceTimersByTime(500);
  expect((await cancelled).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([workers.length, sent().job]).toEqual([2, "review"]);
});

test("a job's guesses are passed on, and one that gives up when asked keeps its worker", async () => {
  const { runner, workers, reply, sent } = setUp();
  const [stop, onProgress] = [new AbortController(), vi.fn()];
  const cancelled = runner.run("examples", null, { signal: stop.signal, onProgress });
  void runner.run("review", null);
  reply({ is: "progress", done: 0.1, guess: 7 });
  stop.abort();
  expect([onProgress.mock.calls, sent()]).toEqual([[[0.1, 7]], "give up"]);
  reply({ is: "failure", failure: { message: "Given up." } });
  await expect(cancelled).rejects.toThrow("aborted");
  vi.advanceTimersByTime(500);
  expect([workers.length, sent().job]).toEqual([1, "review"]);
});

test("it is idle only when the last waiting job has been answered", async () => {
  const { runner, reply } = setUp();
  const idle = vi.fn();
  for (const job of ["review", "cast"] as const) void runner.run(job, null);
  void runner.idle().then(idle);
  for (const calls of [0, 1]) {
    reply({ is: "answer", value: null });
    await Promise.resolve();
    expect(idle).toHaveBeenCalledTimes(calls);
  }
});

test("a job runs again with more of the journal, and again when someone has played first", async () => {
  const { runner, journal, moveOn, reply } = setUp();
  journal.rewrite.mockImplementationOnce(() => moveOn().then(() => false));
  const done = runner.run("play", { command: "undo" });
  for (const answer of [
    { is: "failure", failure: { code: "read-further" } },
    { is: "answer", value: "late", entry: { number: 2 } },
    { is: "answer", value: "done", entry: { number: 3 } },
  ]) {
    reply(answer);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect([await done, journal.readFurther.mock.calls.length]).toEqual(["done", 1]);
});
