import { expect, test } from "vitest";
import { compiled, faultsOf, keep, over, play, readingOf } from "./support.ts";

const ALL = "with all that needs it";
const takenBy = (text, ...under) =>
  play(text, ...under).compilation.layered.taken.map(({ what }) => what);

test("a kind takes whole things with it, and the rest plays", () => {
  const game = play(`remove kind Spell ${ALL}`, keep);
  expect(game.compilation.layered.taken.map(({ what }) => what).sort()).toEqual([
    '"add 2 to power" in Trait: Gifted',
    '"choose spell from all Spell" in Guard\'s create',
    '"give spell to me" in Guard\'s create',
    '"if count(spells) > 0" in Guard\'s turn',
    "Guard's cast",
    "Guard's power",
    "Guard's spells",
    "Spell: Spark",
    "example a spark",
    "kind Spell",
    'the paragraph "Mana fuels every spell, and a Spark takes…"',
  ]);
  game.run("fight Ann against Bo");
  expect(game.value("Ann's health <= 0 or Bo's health <= 0")).toBe(true);
  expect(game.compilation.examples).toEqual([]);
});

test("an entry takes the entries that name it or are like it", () => {
  expect(takenBy(`remove Weapon: Pike ${ALL}`, keep)).toEqual(
    expect.arrayContaining(["Weapon: Half pike", 'the paragraph "A Pike costs {Pike\'s price}."']),
  );
  expect(takenBy(`remove Spell: Spark ${ALL}`, keep)).toContain("Guard: Bo");
});

test("it works on a field, inside a change, under a new name, and on a pack's own text", () => {
  for (const text of [`remove Guard's mana ${ALL}`, `change sheet Guard\n  remove mana ${ALL}`]) {
    expect(takenBy(text, keep)).toContain("\"decrease mana by spell's cost\" in Guard's cast");
  }
  const renamed = over("renamed", "rename kind Spell to Charm\nrename Guard's cast to chant", keep);
  expect(takenBy(`remove kind Charm ${ALL}`, renamed)).toContain("Guard's chant");
  expect(takenBy(`${keep.files[0].text}\nremove kind Spell ${ALL}`)).toContain("Guard's cast");
});

test("it reaches packs beside it, but what the pack itself still needs is an error", () => {
  const fire = over("fire", "Spell: Blaze\n  cost: 3\nchange Spell: Spark\n  cost: 1", keep);
  const mundane = over("mundane", `remove kind Spell ${ALL}`, keep);
  expect(takenBy("", fire, mundane)).toContain("Spell: Blaze");
  expect(faultsOf(`remove kind Spell ${ALL}\ndearest = Spark's cost`, keep)).toEqual([
    "removed-name",
  ]);
});

test("a name that has gone is free again, and never comes to mean something else", () => {
  const game = play(`remove kind Spell ${ALL}\nchange sheet Guard\n  new power = 7`, keep);
  expect(game.value("Ann's power")).toBe(7);
  const twins = over(
    "twins",
    "kind A\n  n = 1\nkind B\n  n = 2\nA: X\nsheet S\n  X: number = 3\n  one = [A: X]'s n\nS: Z",
  );
  expect(takenBy(`remove A: X ${ALL}`, twins)).toEqual(["A: X", "S's one"]);
});

test("it refuses to take the fight or creation, unless the pack has mended what needs it", () => {
  const refusal = (text) => compiled(text, keep).diagnostics.map(({ message }) => message);
  expect(refusal(`remove Guard's health ${ALL}`)).toEqual([
    expect.stringMatching(/the fight.*Guard's health → "out when/),
  ]);
  expect(refusal(`remove kind Spell ${ALL}\nremove Guard's attack ${ALL}`)).toEqual([
    expect.stringMatching(/the fight.*Guard's turn/),
  ]);
  const unarmed = `remove kind Spell ${ALL}\nremove kind Weapon ${ALL}\n`;
  const punch =
    "change sheet Guard\n  action attack\n    decrease foe's health by 1\n    result yes\n";
  expect(refusal(unarmed + punch)).toEqual([expect.stringMatching(/character creation/)]);
  expect(refusal(`${unarmed}${punch}  action create\n    set health to 10`)).toEqual([]);
});

test("an action that can no longer give its result goes", () => {
  const base = over(
    "base",
    "option edge: number = 1\nsheet S\n  n: number = 0\n  action test(): number\n    increase n by 1\n    result edge\n  action use\n    let got = do test\n    increase n by got\n    increase n by 1",
  );
  expect(takenBy(`remove option edge ${ALL}`, base)).toEqual(
    expect.arrayContaining(["S's test", '"increase n by got" in S\'s use']),
  );
});

test.each([
  ["if mana > 0\n      set n to 1\n    else\n      set n to 2", 12],
  ["if not mana > 0\n      set n to 1\n    else\n      set n to 2", 11],
  ["if mana is 0\n      set n to 1\n    else\n      decrease mana by 1", 11],
  ["if mana > 0\n      set n to 1\n    else\n      decrease mana by 1", 10],
  [
    "if mana > 0\n      set n to 1\n    else if n > 0\n      set n to 2\n    else\n      set n to 3",
    13,
  ],
  [
    "if n > 0\n      set n to 1\n    else if mana > 0\n      set n to 2\n    else\n      set n to 3",
    13,
  ],
  ["if mana > 0\n      set n to 1\n    else\n      let more = 4\n      set n to more", 14],
  ["if n > 0\n      decrease mana by 1\n    else\n      set n to 2", 12],
])("an if that has lost its condition leaves a branch, and the lines after it: %j", (lines, n) => {
  const base = over(
    "base",
    `sheet S\n  n: number = 0\n  mana: number = 1\n  action go\n    ${lines}\n    let more = 10\n    increase n by more\nS: Z`,
  );
  const game = play(`remove S's mana ${ALL}`, base);
  game.run("do Z's go");
  expect(game.value("Z's n")).toBe(n);
});

test("a family loses only the fields of what goes", () => {
  const base = over(
    "base",
    "kind Stat\nStat: Wit\nStat: Grit\nsheet S\n  for each stat in all Stat\n    base {stat}: number = 1\n    {stat} = base {stat} + 1\n  guile = wit\n  bulk = grit\n  n = 1\nS: Z",
  );
  const game = play(`remove Stat: Wit ${ALL}`, base);
  expect(game.value("Z's bulk")).toBe(2);
  expect(game.compilation.formula("Z's guile").query).toBeUndefined();
  expect(play(`remove kind Stat ${ALL}`, base).value("Z's n")).toBe(1);
});

test("a chapter takes its sections and rules, and without the phrase others may not need them", () => {
  const game = play(`remove chapter "Magic" ${ALL}`, keep);
  expect(readingOf(game.compilation)).toEqual([
    "# The keep",
    "# Arms",
    "A club is cheap.",
    "A Pike costs ….",
  ]);
  expect(game.compilation.formula("Ann's mana").query).toBeUndefined();
  expect(faultsOf('remove chapter "Magic"', keep)).toContain("removed-name");
  expect(takenBy('remove section "Arms" in "Magic"', keep)).toEqual([
    'the paragraph "Wands are not sold."',
    "example a spark",
  ]);
});

test("prose never blocks a removal", () => {
  const game = play("remove Weapon: Pike\nremove Weapon: Half pike", keep);
  expect(readingOf(game.compilation)).toContain("A club is cheap.");
  expect(readingOf(game.compilation)).not.toContain("A Pike costs ….");
});

test("any one thing comes out and leaves a game with no error, or is refused with its chain", () => {
  const { kinds, entries } = compiled("", keep).checked.program;
  const subjects = [
    ...entries.map(({ kind, name }) => `${kind.name}: ${name}`),
    ...kinds.flatMap(({ is, name, fields, actions }) => [
      `${is} ${name}`,
      ...[...fields, ...actions].map((each) => `${name}'s ${each.name}`),
    ]),
  ];
  for (const subject of subjects) {
    const faults = faultsOf(`remove ${subject} ${ALL}`, keep);
    expect([[], ["removal-ends-the-game"]], subject).toContainEqual(faults);
  }
});

test("a loose list only loses what leaves the game, and still refuses a misspelling", () => {
  const text =
    "kind Art\nArt: Fire\nArt: Ice\nkind Job\n  arts: loose ranks of Art\n  needs: list of Art\n";
  const base = over("base", `${text}Job: Mage\n  arts: Fire 2, Ice 1\nJob: Cook\n  needs: Ice`);
  expect(play("remove Art: Fire", base).show("Mage's arts")).toBe("Ice 1");
  expect(takenBy(`remove Art: Ice ${ALL}`, base)).toEqual(["Art: Ice", "Job: Cook"]);
  expect(faultsOf("Job: Smith\n  arts: Fier", base)).toEqual(["unknown-name"]);
});

test("the name that a surviving branch gives to a result hides nothing after it", () => {
  const base = over(
    "base",
    "option edge: number = 1\nsheet S\n  n: number = 0\n  more = 10\n  action test(): number\n    result 1\n  action go\n    if edge > 0\n      stop\n    else\n      let more = do test\n      set n to more\n    increase n by more\nS: Z",
  );
  const game = play(`remove option edge ${ALL}`, base);
  game.run("do Z's go");
  expect(game.value("Z's n")).toBe(11);
});
