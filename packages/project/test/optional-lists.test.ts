import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { MemoryStore } from "@houserule/packs/table";
import { describe, expect, test } from "vitest";
import { sheet, why } from "../src/editing/index.ts";
import { Build, lookUp, Project } from "../src/index.ts";
import { dialsOf, experiment } from "../src/odds/index.ts";
import { Sitting } from "../src/table/index.ts";

const rulesWith = (optional) => `
kind Skill
Skill: Sword
Skill: Bow

sheet Hero
  skills: ${optional} ranks of Skill
  tags: ${optional} list of Skill
  health: pool up to 4
  edge = ${optional ? "if skills is not none then rank in(skills, Sword) else 0" : "rank in(skills, Sword)"}
Hero: Ann
  skills: Sword 1
  tags: Bow
Hero: Bob

encounter of Hero
  out when health <= 0
  each round
    for each fighter in standing
      for each foe in foes(fighter)
        if standing has fighter
          decrease foe's health by roll 1d2 + fighter's edge
`;

async function projectOf(optional, lines = "") {
  const files = memoryFiles([["/game/game.rules", rulesWith(optional)]]);
  const build = new Build(await loadPackFrom(files, "./game", { from: "/" }));
  const store = new MemoryStore([["characters/cy.character", `Hero: Cy\n${lines}`]]);
  return new Project(build, { store });
}

const inBoth = (ask, lines) =>
  Promise.all(["", "optional"].map(async (optional) => ask(await projectOf(optional, lines))));

describe.each([
  ["that is filled", ["Ann", "Bob"]],
  ["that is none", ["Bob", "Ann"]],
])("an optional list %s", (_, sides) => {
  test.for(["skills", "tags", "Sword=0..2"])("is varied by %s as a plain one is", async (vary) => {
    const [plain, optional] = await inBoth(async (project) =>
      (await experiment(project, { is: "rank", sides, vary })).json(),
    );
    expect(optional).toEqual(plain);
  });

  test("offers the same things to vary", async () => {
    const [plain, optional] = await inBoth((project) => dialsOf(project, sides));
    expect(optional).toEqual(plain);
    expect(optional.filter(({ is }) => is === "rank")).toHaveLength(1);
  });
});

test.for([
  ["skills: Sword 2, Axe 7", { Sword: 2 }, ["Axe 7"]],
  ["skills: none", null, []],
  ["skills: none\n  kept\n    skills: Axe 7", null, ["Axe 7"]],
  ["skills:", {}, []],
])("a character with %j loses only what the rules lack", async ([line, value, kept]) => {
  const project = await projectOf("optional", `  ${line}`);
  await new Sitting(project).run({ command: { is: "mend" } });
  const [cy] = await lookUp(project, { name: "Cy" });
  expect(cy.fields.find(({ name }) => name === "skills").value).toEqual(value);
  expect(cy.stored.kept.map((each) => each.value)).toEqual(kept);
});

test("a sheet lists an optional list's items, and offers the others", async () => {
  const who = { name: "Cy" };
  const [plain, optional] = await inBoth(async (project) => {
    const { holds, choices } = await why(project, { who, field: "skills" });
    return { holds, choices, sheet: await sheet(project, who) };
  }, "  skills: Sword 2\n  tags: Bow");
  expect(optional).toEqual(plain);
  expect(optional).toMatchObject({ holds: "ranks", choices: ["Bow", "Sword"] });
});

test("a sheet has as kept only the items of a list that the rules lack", async () => {
  const project = await projectOf(
    "",
    "  skills: Sword 2\n  kept\n    skills: Axe 7, Bow 1, Pike 3",
  );
  expect((await sheet(project, { name: "Cy" })).kept).toEqual(["skills: Axe 7", "skills: Pike 3"]);
});
