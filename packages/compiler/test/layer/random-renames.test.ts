import fc from "fast-check";
import { expect, test } from "vitest";
import { over, play } from "./support.ts";

const NAMES = ["alpha", "beta", "gamma", "delta"];

/** For each sort of thing: how it is declared with a number, renamed, changed to another, and read. */
const SORTS = {
  option: {
    declare: (name, n) => `option ${name}: number = ${n}`,
    subject: (name) => `option ${name}`,
    change: (name, n) => `change option ${name} = ${n}`,
    read: (name) => name,
  },
  function: {
    declare: (name, n) => `${name}(x: number) = ${n}`,
    subject: (name) => `function ${name}`,
    change: (name, n) => `change ${name}(x: number) = ${n}`,
    read: (name) => `${name}(0)`,
  },
  entry: {
    declare: (name, n) => `Item: ${name}\n  worth: ${n}`,
    subject: (name) => `Item: ${name}`,
    change: (name, n) => `change Item: ${name}\n  worth: ${n}`,
    read: (name) => `${name}'s worth`,
  },
  field: {
    declare: (name, n) => `change sheet Hero\n  new ${name}: number = ${n}`,
    subject: (name) => `Hero's ${name}`,
    change: (name, n) => `change sheet Hero\n  ${name}: number = ${n}`,
    read: (name) => `Ann's ${name}`,
  },
  "ready-made value": {
    declare: (name, n) =>
      `change sheet Hero\n  new ${name}: number = 0\nchange Hero: Ann\n  ${name}: ${n}`,
    subject: (name) => `Hero's ${name}`,
    change: (name, n) => `change Hero: Ann\n  ${name}: ${n}`,
    read: (name) => `Ann's ${name}`,
  },
  kind: {
    declare: (name, n) => `kind ${name}\n  size: number = 0\n${name}: One ${n}x\n  size: ${n}`,
    subject: (name) => `kind ${name}`,
    read: (name) => `first(all ${name})'s size`,
  },
};

const layers = fc.array(
  fc.record({
    order: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
    renames: fc.array(fc.boolean(), { minLength: NAMES.length, maxLength: NAMES.length }),
    adds: fc.boolean(),
    changes: fc.option(fc.nat(3)),
    hasBystander: fc.boolean(),
  }),
  { minLength: 2, maxLength: 5 },
);

test.each(Object.keys(SORTS))(
  "through any renames, each pack means the %s that it knew",
  (sort) => {
    const { declare, subject, change, read } = SORTS[sort];
    fc.assert(
      fc.property(layers, (plans) => {
        let pack = over("base", "kind Item\n  worth: number\nsheet Hero\nHero: Ann");
        const [things, probes, bystanders] = [[], [], []];
        const probing = () =>
          things.map((thing) => `probe${probes.push(thing) - 1}(x: number) = ${read(thing.name)}`);
        for (const [at, { order, renames, adds, changes, hasBystander }] of plans.entries()) {
          const lines = [];
          const kept = things.filter((_, place) => !renames[place]).map(({ name }) => name);
          const free = order.filter((name) => !kept.includes(name));
          for (const thing of things.filter((_, place) => renames[place])) {
            const name = free.shift();
            if (name !== thing.name) lines.push(`rename ${subject(thing.name)} to ${name}`);
            thing.name = name;
          }
          const changed = change && things[changes];
          if (changed) lines.push(change(changed.name, (changed.value = 100 + at)));
          if (adds && free.length > 0) {
            things.push({ name: free[0], value: at + 1 });
            lines.push(declare(free[0], at + 1));
          }
          pack = over(`layer${at}`, [...lines, ...probing()].join("\n"), pack);
          if (hasBystander) bystanders.push(over(`beside${at}`, probing().join("\n"), pack));
        }
        const { show } = play("", pack, ...bystanders);
        expect(show(0, ...probes.map((_, at) => `probe${at}(0)`))).toBe(
          [0, ...probes.map(({ value }) => value)].join(" | "),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
