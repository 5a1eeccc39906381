/** What is read back from the files is the table that was saved. */
import { compile } from "@houserule/compiler";
import { loadTable, saveTable, show } from "@houserule/engine/internal";
import { storedValues } from "@houserule/engine/reference";
import { expect, test } from "vitest";
import { readerOf, Seating } from "../../src/campaign/index.ts";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";
import { Evening } from "./support.ts";

/** Ann and Bo are of the sheet `Hero`. */
async function evening(rules, ...lines) {
  const files = memoryFiles([["/home/game.rules", rules]]);
  const compilation = compile(await loadPackFrom(files, ".", { from: "/home" }));
  const played = new Evening({ game: compilation.game(), compilation });
  for (const name of ["Ann", "Bo"]) played.run({ is: "create", name, kind: "Hero" });
  const run = (...typed) => typed.map((line) => played.run(line, { sparing: true }).entry).at(-1);
  run(...lines);
  const table = () => played.state.files.get("table.txt");
  return { played, run, table, shown: (formula) => show(played.value(formula)) };
}

test("no item of a list is taken for a part of another, or for a bracket", async () => {
  const { shown } = await evening(
    `
kind Supply
Supply: Potion
Supply: Potion 2
sheet Hero
  notes: list of text
  blows: list of dice
  supplies: counts of Supply
  action fill
    set notes to list("{{x}", "a {{", "b")
    set blows to list((1d6 + 1) * (1d4 + 1))
    give 2 Potion to me
`,
    "Ann fill",
  );
  expect(shown(`join(Ann's notes, "|")`)).toBe("{x}|a {|b");
  expect(shown("Ann's blows")).toBe("(1d6+1)*(1d4+1)");
  expect(shown("rank in(Ann's supplies, Potion)")).toBe("2");
});

const ENCOUNTER = `
encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      say "{hero} waits."
`;

const WOLVES = `
sheet Mount
  health: pool up to 9
Mount: Wolf
sheet Hero
  health: pool up to 5
  mount: Mount = Wolf
  foe: Hero = Wolf
  quarry = [Hero: Wolf]'s health
  action lash
    decrease mount's health by 1
    decrease [Hero: Wolf]'s health by 2
Hero: Wolf
  foe: Rat
Hero: Rat
${ENCOUNTER}`;

test.each([[[]], [["enter Rat as Wolf"]]])(
  "ready-made sheets are saved beside others of their name, after %j",
  async (lines) => {
    const { shown } = await evening(WOLVES, ...lines, "Ann lash", "Ann lash");
    expect(shown("list(Ann's mount's health, Ann's quarry)")).toBe("7, 1");
  },
);

test.each([{ is: "create", name: "Wolf", kind: "Hero" }, "enter Rat as Wolf"])(
  "a field goes on pointing at a ready-made sheet whose name is taken by %j",
  async (command) => {
    const { shown } = await evening(WOLVES, command, "set Wolf's health to 1");
    expect(shown("Ann's foe's health")).toBe("5");
  },
);

test("a ready-made sheet that a character hides stays apart from them once it is saved", async () => {
  const wolf = { is: "create", name: "Wolf", kind: "Hero" };
  const { run, shown } = await evening(WOLVES, wolf, "Ann lash");
  run("set Hero: Wolf's health to 1");
  expect(shown("list(Wolf's health, Ann's foe's health)")).toBe("5, 1");
});

test("resuming a fight makes none of the encounter's sheets again", async () => {
  const { shown, table } = await evening(
    `
sheet Fog
  for each other in present
    subtract 1 from other's sight
Fog: Mist
sheet Hero
  health: pool up to 5
  sight = 9
${ENCOUNTER}
  fog: own Fog = Mist`,
    "fight Ann against Bo",
    "next",
    "next",
  );
  expect(shown("Ann's sight")).toBe("8");
  expect(table().match(/^Fog:/gm)).toHaveLength(1);
});

const TROLLS = `
sheet Torch
  for each other in present
    add 1 to other's sight
Torch: Brand
sheet Hero
  health: pool up to 5
  torch: optional own Torch
  friend: optional Hero
  sight = 0
  action greet(other: Hero)
    say "Well met."
Hero: Guide
  torch: Brand
Hero: Troll
  for each other in present
    subtract 2 from other's health
${ENCOUNTER}
  boss: Hero = Troll`;

test("a ready-made sheet that the encounter only points at does not enter when it is resumed", async () => {
  const { shown } = await evening(TROLLS, "fight Ann against Bo", "next");
  expect(shown("list(count(present), Ann's health)")).toBe("2, 5");
});

test("enter takes the ready-made sheet that fight would", async () => {
  const { table } = await evening(WOLVES, "enter Wolf", "fight Ann against Wolf");
  expect(table()).toContain("\nHero: Wolf\n");
});

test("a ready-made sheet that a command has named stays present, changed or not", async () => {
  const { shown } = await evening(TROLLS, "Ann greet Troll", "increase Ann's health by 9");
  expect(shown("list(count(present), Ann's health)")).toBe("3, 3");
});

test("the belongings of one who is dismissed stop acting, although a field still names them", async () => {
  const { run, shown } = await evening(TROLLS, "enter Guide", "set Ann's friend to Guide");
  expect(shown("Bo's sight")).toBe("1");
  run("dismiss Guide");
  expect(shown("Bo's sight")).toBe("0");
});

test("a sheet that a character holds can be dismissed", async () => {
  const { shown } = await evening(TROLLS, "set Ann's torch to Brand", "dismiss Brand #1 of Ann");
  expect(shown("Ann's torch")).toBe("none");
});

const PACKS = `
sheet Bag
  wear: number = 0
  rune: number = 0
Bag: Sack
sheet Hero
  strength: number = 5
  bond: pool up to if friend is none then 5 else friend's strength
  bags: list of own Bag = Sack
  friend: optional Hero
  action hand(other: Hero)
    increase first(bags)'s wear by 1
    give first(bags) to other's bags
  action summon
    set friend to new Rat named "Bo" for 2 rounds
  action banish
    dismiss Rat
Hero: Rat
`;

test("a belonging that changes hands takes its kept values and comments along", async () => {
  const { played, run } = await evening(PACKS);
  played.editByHand(
    "ann",
    (text) => `${text.replace("wear: 0", "wear: 0 // mine")}  kept\n    luck: 3\n`,
  );
  const { changes } = run("Ann hand Bo");
  expect(changes).toContainEqual({ sheet: "Sack", field: "wear", before: "0", after: "1" });
  expect(played.text("bo")).toMatch(
    /Sack #2\n.*\n {2}wear: 1 \/\/ mine\n.*\n {2}kept\n {4}luck: 3\n$/,
  );
  expect(played.text("ann")).toMatch(/friend: none\n$/);
});

test("a sheet of the table's stays while a file that cannot be read names it", async () => {
  const lines = ["enter Rat as Grik", "set Ann's friend to Grik", "dismiss Grik"];
  const { played, run, shown, table } = await evening(PACKS, ...lines);
  played.editByHand("ann", (text) => `${text}oops\n`);
  run("note Where is Ann?");
  played.editByHand("ann", (text) => text.replace("oops\n", ""));
  expect(shown("Ann's friend")).toBe("Grik");
  run("set Ann's friend to none");
  expect(table()).not.toContain("Grik");
});

test("a belonging on the table outlasts rules that have no place for it", async () => {
  const { played, run, shown } = await evening(PACKS, "increase first(Rat's bags)'s wear by 4");
  const { rules } = played;
  played.rules = (await evening(PACKS.replaceAll("bags", "packs"))).played.rules;
  run("note A slip in the rules", "set Rat's strength to 1");
  played.rules = rules;
  expect(shown("highest(Rat's bags, its wear)")).toBe("4");
});

test.each([
  [["set Bo's friend to Rat"], "Ann banish"],
  [["set Bo's friend to Ann"], "set Ann's strength to 1"],
  [[], "Ann summon"],
])("after %j, %s reaches a character whom it does not name", async (lines, line) => {
  const [few, all] = [await evening(PACKS, ...lines), await evening(PACKS, ...lines)];
  expect(few.run(line)).toEqual(all.played.run(line).entry);
});

test("a timed sheet that is dismissed does not run on, although a field still names it", async () => {
  const rules = PACKS.replace('"Bo" for', '"Imp" for').concat('  when it ends\n    say "Poof."\n');
  const { run } = await evening(rules, "Ann summon", "dismiss Imp");
  expect(run("pass 3 rounds").events).toEqual([{ is: "say", text: "Time passes: 3 rounds." }]);
});

test("undo puts lines back into a file that has been edited elsewhere", async () => {
  const { played, run, table } = await evening(WOLVES, "fight Ann against Wolf, Rat");
  const edit = (text) => text.replace(/(Hero: Rat\n.*\n {2}health:) 5/, "$1 2");
  const before = table();
  run("end");
  const files = new Map(played.state.files).set("table.txt", edit(table()));
  played.state = { ...played.state, files };
  run("undo");
  expect(table()).toBe(edit(before));
  expect(table()).toContain("health: 2");
});

test("a typed text keeps the spaces between its quotes", async () => {
  const { shown } = await evening('sheet Hero\n  motto: text = ""', `set  Ann's motto  to "a   b"`);
  expect(shown("Ann's motto")).toBe("a   b");
});

test("the party holds the very sheets that were named", async () => {
  const rules = `${WOLVES}\nextend sheet Hero\n  action breed\n    set foe to new Rat`;
  const { table } = await evening(
    rules,
    "Ann breed",
    "party is Ann, Rat #1 of Ann",
    "fight party against Bo",
  );
  expect(table()).toContain("side: Ann, Rat #1 of Ann\n");
});

test("a value of the encounter's that cannot be read holds up the fight, and is not lost", async () => {
  const { played, run, table } = await evening(TROLLS, "fight Ann against Bo");
  const files = new Map(played.state.files).set(
    "table.txt",
    table().replace("boss: Troll", "boss: Trol"),
  );
  played.state = { ...played.state, files };
  run("note Hm");
  expect(() => run("next")).toThrow(/cannot go on.*Trol/);
  expect(table()).toContain("boss: Trol\n");
});

test("a belonging's bare name is refused if a character who is not named has one too", async () => {
  const { run } = await evening(
    PACKS.replace(
      "Hero: Rat",
      `  action stow(bag: Bag)
    say "{bag}"
  action weave
    give new Sack named "Net" to my bags
Hero: Rat`,
    ),
    "Ann weave",
    "Ann stow Net",
    "Bo weave",
  );
  expect(() => run("Ann stow Net")).toThrow("could mean several");
});

test("what a character has taken over does not leave with its first owner", async () => {
  const loot = "extend sheet Hero\n  action loot(other: Hero)\n    set torch to other's torch";
  const { shown } = await evening(`${TROLLS}\n${loot}`, "Ann loot Guide", "dismiss Guide");
  expect(shown("Bo's sight")).toBe("1");
});

test("an entry that another has been merged into is still itself in an upgrade", async () => {
  const rules = (tactics) =>
    `kind Tactic\nTactic: Wait\n${tactics}\nsheet Hero\n  plans: list of Tactic`;
  const { played } = await evening(
    rules("Tactic: Ask\nTactic: Judge"),
    "set Ann's plans to Ask, Judge",
  );
  const { game } = (await evening(rules("Tactic: Ask\nrename Tactic: Judge to Ask"))).played.rules;
  const seating = Seating.of(readerOf(game, played.rules.game), played.state.files);
  expect(seating.absent).toEqual([]);
  expect(show(storedValues(seating.sheet("Ann")))).toBe("Ask, Ask");
});

test("an entry that a fight keeps in mind is still its holder's, at its rank", async () => {
  const { played, run, table } = await evening(
    `
kind Omen
  force = 10 * rank + my health
Omen: Storm
Omen: Frost
sheet Hero
  health: pool up to 5
  omens: ranks of Omen
  effects from omens
Hero: Seer
  omens: Storm 3, Frost 2
encounter of Hero
  out when health <= 0
  each round
    let chief = first(Seer's omens)
    for each omen in Seer's omens
      say "{omen}: {omen's force}"
    for each hero in list(Seer)
      say "Above all, {chief's force}"
`,
    "fight Ann against Seer",
  );
  expect(table()).toContain("turns: Storm (rank 3; held by Seer), Frost (rank 2; held by Seer)");
  const saved = saveTable(played.campaign.seat().table);
  const { fight } = loadTable(played.rules.game, JSON.parse(JSON.stringify(saved)));
  for (const omen of [fight.turns[0], ...storedValues(fight.state)])
    expect([omen.name, omen.rank, omen.holder.name]).toEqual(["Storm", 3, "Seer"]);
  const said = ["next", "next", "next"].map(
    (line) => run(line).events.find(({ is }) => is === "say").text,
  );
  expect(said).toEqual(["Storm: 35", "Frost: 25", "Above all, 35"]);
});
