import fc from "fast-check";
import { expect, test } from "vitest";
import { renamesBetween } from "../src/reference/renames.ts";

const BASE = ["A", "B", "C"].map((name, id) => ({ id, name, formerNames: [] }));

/** Each step renames a thing, or adds one, under a name that is free by then. */
const steps = (names) =>
  fc.array(fc.tuple(fc.option(fc.nat(2)), fc.constantFrom(...names)), { maxLength: 5 });

function after(things, taken) {
  return taken.reduce((all, [id, name]) => {
    if (all.some((thing) => thing.name === name)) return all;
    if (id === null) return all.concat({ id: all.length + name, name, formerNames: [] });
    const thing = all[id];
    return all.with(id, { id, name, formerNames: [...thing.formerNames, thing.name] });
  }, things);
}

function expectPaired(old, now) {
  const renamed = old.filter(({ id, name }) => now.some((is) => is.id === id && is.name !== name));
  const found = [...renamesBetween(old, now)].flatMap(([was, is]) => (is ? [[was.id, is.id]] : []));
  expect(found.sort()).toEqual(renamed.map(({ id }) => [id, id]));
}

test("a renamed thing is paired with itself, both ways, although its name passes on", () => {
  const any = steps(["A", "B", "C", "D", "E"]);
  fc.assert(
    fc.property(any, (taken) => {
      expectPaired(BASE, after(BASE, taken));
      expectPaired(after(BASE, taken), BASE);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("so is one that two layers over one game each rename", () => {
  fc.assert(
    fc.property(steps(["D", "E"]), steps(["F", "G"]), (ours, theirs) => {
      expectPaired(after(BASE, ours), after(BASE, theirs));
    }),
    { seed: 1 },
  );
});

test("two that swap their names do so once, however many versions keep the renames", () => {
  const swapped = BASE.with(0, { id: 0, name: "B", formerNames: ["A"] }).with(1, {
    id: 1,
    name: "A",
    formerNames: ["B"],
  });
  fc.assert(
    fc.property(steps(["C", "D", "E"]), (taken) => {
      for (const other of [BASE, swapped]) {
        expectPaired(other, after(swapped, taken));
        expectPaired(after(swapped, taken), other);
      }
    }),
    { seed: 1 },
  );
});

test("a version need not keep the renames of those before it", () => {
  const [was, is] = [
    { name: "B", formerNames: ["A"] },
    { name: "C", formerNames: ["B"] },
  ];
  expect([...renamesBetween([was], [{ name: "A" }, is])]).toEqual([[was, is]]);
  expect([...renamesBetween([was], [{ name: "B" }])]).toEqual([]);
});

test("what has gone is not taken for the renamed thing that has its name", () => {
  const [a, b, is] = [{ name: "A" }, { name: "B" }, { name: "B", formerNames: ["A"] }];
  expect([...renamesBetween([a, b], [is])]).toEqual([
    [a, is],
    [b, undefined],
  ]);
});

test("a thing that has come back to a name is told from the one that had it between", () => {
  const thing = (id, ...names) => ({ id, name: names.at(-1), formerNames: names.slice(0, -1) });
  const back = [thing(0, "A", "B", "A"), thing(1, "B", "A", "B")];
  for (const other of [BASE.slice(0, 2), [thing(0, "A", "B"), thing(1, "B", "A")]]) {
    expectPaired(other, back);
    expectPaired(back, other);
  }
});
