import fc from "fast-check";
import { expect, test } from "vitest";
import { over, play } from "./support.ts";

const NAMES = ["alpha", "beta", "gamma", "delta"];

const base = over(
  "base",
  `unit coin
kind Stat
kind Trait
Trait: Bold
kind Item
  worth: number = 0
Item: Rope
kind Gem
Gem: Opal
lookup cut
  | gem  | facets |
  | Opal | 0      |
sheet Hero
  held: Item = Rope
  traits: list of Trait = Bold
  effects from traits
  tally = 0
  for each stat in all Stat
    base {stat}: number = 0
Hero: Ann`,
);

/**
 * Each way that a name can carry a number. `write` gives it one: `fresh` is "new " the first time,
 * which `declare` comes before. `read` gives it back, and may need lines of its own.
 */
const USES = {
  "an option": {
    subject: "option ",
    write: (name, n, fresh) => `${fresh ? "" : "change "}option ${name}: number = ${n}`,
    read: (name) => name,
  },
  "a function": {
    subject: "function ",
    write: (name, n, fresh) => `${fresh ? "" : "change "}${name}(x: number) = ${n}`,
    read: (name) => `${name}(0)`,
  },
  "a unit": {
    subject: "unit ",
    write: (name, n, fresh) => `${fresh ? "" : "change "}unit ${name} = ${n} coin`,
    read: (name) => `1 ${name} / 1 coin`,
  },
  "a kind": {
    subject: "kind ",
    declare: (name, n) => `kind ${name}\n  size: number = 0\n${name}: One${n}`,
    write: (name, n) => `change every ${name}\n  size: ${n}`,
    read: (name) => `first(all ${name})'s size`,
  },
  "a model": {
    subject: "Item: ",
    declare: (name) => `Item: ${name}`,
    write: (name, n) => `change Item: ${name}\n  worth: ${n}`,
    needs: (name, probe) => `Item: Copy${probe}\n  like: ${name}`,
    read: (_, probe) => `Copy${probe}'s worth`,
  },
  "a field": {
    subject: "Hero's ",
    declare: (name) => `change sheet Hero\n  new ${name}: number = 0`,
    write: (name, n) => `change Hero: Ann\n  ${name}: ${n}`,
    read: (name) => `Ann's ${name}`,
  },
  "a family's field": {
    subject: "Stat: ",
    declare: (name) => `Stat: ${name}`,
    write: (name, n) => `change Hero: Ann\n  base ${name}: ${n}`,
    read: (name) => `Ann's base ${name}`,
  },
  "a modifier": {
    subject: "Hero's ",
    declare: (name) => `change sheet Hero\n  new ${name} = 0`,
    write: (name, n, fresh) => `change Trait: Bold\n  ${fresh}add ${n} to ${name}`,
    read: (name) => `Ann's ${name}`,
  },
  "a condition": {
    subject: "Item: ",
    declare: (name) => `Item: ${name}`,
    write: (name, n, fresh) =>
      `change Trait: Bold\n  ${fresh}when held is ${name}\n    add ${n} to tally`,
    needs: (name, probe) => `Hero: Holder${probe}\n  held: ${name}`,
    read: (_, probe) => `Holder${probe}'s tally`,
  },
  "a lookup's key": {
    subject: "Gem: ",
    declare: (name) => `Gem: ${name}`,
    write: (name, n, fresh) =>
      `change lookup cut\n  | gem | facets |\n  ${fresh}| ${name} | ${n} |`,
    read: (name) => `cut(${name})`,
  },
};

/** A chain of packs. One may have another over it that the rest of the chain knows nothing of. */
const chains = fc.array(
  fc.record({
    order: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
    renames: fc.array(fc.boolean(), { minLength: NAMES.length, maxLength: NAMES.length }),
    adds: fc.boolean(),
    changes: fc.option(fc.nat(3)),
    bystanderChanges: fc.option(fc.nat(5), { freq: 2 }),
  }),
  { minLength: 2, maxLength: 5 },
);

test.each(Object.keys(USES))("through any renames, each pack means what it knew in %s", (use) => {
  const { subject, declare, write, needs, read } = USES[use];
  const meansWhatItKnew = (plans) => {
    const [things, probes, bystanders] = [[], [], []];
    const probing = () =>
      things.flatMap((thing) => {
        const at = probes.push(thing) - 1;
        return [needs?.(thing.name, at), `probe${at}(x: number) = ${read(thing.name, at)}`];
      });
    // Once a bystander has changed a thing, any other change to it would collide.
    const changing = (thing, value, isLast) => {
      if (!thing || thing.isLast) return undefined;
      Object.assign(thing, { value, isLast });
      return write(thing.name, value, "");
    };
    let pack = base;
    for (const [at, { order, renames, adds, changes, bystanderChanges }] of plans.entries()) {
      const lines = [];
      const kept = things.filter((_, place) => !renames[place]).map(({ name }) => name);
      const free = order.filter((name) => !kept.includes(name));
      for (const thing of things.filter((_, place) => renames[place])) {
        const name = free.shift();
        if (name !== thing.name) lines.push(`rename ${subject}${thing.name} to ${name}`);
        thing.name = name;
      }
      lines.push(changing(things[changes], 100 + at));
      if (adds && free.length > 0) {
        things.push({ name: free[0], value: at + 1 });
        lines.push(declare?.(free[0], at), write(free[0], at + 1, "new "));
      }
      pack = over(`layer${at}`, [...lines, ...probing()].join("\n"), pack);
      if (bystanderChanges === null) continue;
      const beside = [changing(things[bystanderChanges], 200 + at, true), ...probing()];
      bystanders.push(over(`beside${at}`, beside.join("\n"), pack));
    }
    const { show } = play("", pack, ...bystanders);
    expect(show(0, ...probes.map((_, at) => `probe${at}(0)`))).toBe(
      [0, ...probes.map(({ value }) => value)].join(" | "),
    );
  };
  fc.assert(fc.property(chains, meansWhatItKnew), { seed: 2, numRuns: 80 });
});
