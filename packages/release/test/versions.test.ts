/** A version tells the truth, however it was set and wherever the release goes. */
import { expect, test } from "vitest";
import { BASE, pack, refusal, workplace } from "./support.ts";

const SWORD = "Weapon: Sword\n  damage: 1d8\n";
const AXE = "Weapon: Axe\n  damage: 1d4\n";
const LESS = BASE.replace(SWORD, "");

function releasing(how) {
  const place = workplace();
  const release = (version, text) => {
    place.write("game", pack("game", version, text));
    if (how === "packed") return place.packed("game");
    // A fresh clone has only the registry to go by.
    place.remove("game/.released.tgz");
    return place.publish("game");
  };
  return { ...place, release };
}

test.each(["packed", "published"])("too small a step is not %s", async (how) => {
  const { release } = releasing(how);
  await release("1.0.0", BASE);
  expect(await refusal(release("1.0.1", LESS))).toContain("Removed Weapon: Sword");
  expect(await refusal(release("1.0.1", BASE + AXE))).toContain("need a minor version");

  await release("1.1.0-beta.1", BASE + AXE);
  for (const version of ["1.1.0-beta.2", "1.1.0"])
    expect(await refusal(release(version, LESS))).toContain("too small a step from 1.0.0");
  // What only a prerelease had may go again.
  await release("1.1.0", BASE);

  await release("2.0.0", LESS);
  expect(await refusal(release("1.1.1", LESS))).toContain("too small a step from 1.1.0");
  await release("1.1.1", `${BASE}\n> A fix to the old edition.\n`);
});

test("a refusal leaves the change for version to find", async () => {
  const { release, version, packed, read } = releasing("packed");
  await release("1.0.0", BASE);
  expect(await refusal(release("1.0.1", LESS))).toContain('Run "houserule version major"');
  await (await version("game", "major")).apply();
  expect((await packed("game")).version).toBe("2.0.0");
  expect(read("game/CHANGELOG.md")).toBe(
    "# game\n\n## 2.0.0\n\n### Major Changes\n\n- Removed Weapon: Sword\n",
  );
});

test("a version is packed again only with the same text", async () => {
  const { release, contents, remove, write } = releasing("packed");
  const { tarball } = await release("1.0.0", BASE);
  expect((await release("1.0.0", BASE)).tarball).toEqual(tarball);
  expect(await refusal(release("1.0.0", BASE + AXE))).toContain("1.0.0 has been released already");
  expect(await refusal(release("1.0.0", `${BASE}// Hm.\n`))).toContain("version patch");
  remove("game/.released.tgz");
  expect(await refusal(release("1.0.0", BASE + AXE))).toContain("game-1.0.0.tgz is there already");
  expect(contents.get("/out/game-1.0.0.tgz")).toEqual(tarball);

  await release("1.0.0", BASE);
  await release("1.1.0", BASE + AXE);
  remove("out");
  expect(await refusal(release("1.0.0", BASE + AXE))).toContain("released already");
  write("game", { "README.md": "Read me." });
  await release("1.1.0", BASE + AXE);
});

test("a fix to an old edition is not given a version that is taken", async () => {
  const { release, version, write } = releasing("packed");
  await release("1.0.0", BASE);
  await release("2.0.0", LESS);
  write("game", pack("game", "1.0.0", LESS + AXE));
  expect(await refusal(version("game"))).toContain("2.0.0 has been released already");
});

test("between version and pack, the rules may change as far as the version says", async () => {
  const { release, version, write } = releasing("packed");
  await release("1.0.0", BASE);
  write("game", { "game.rules": BASE + AXE });
  await (await version("game")).apply();
  expect(await version("game")).toMatchObject({ after: "1.1.0", bump: "none" });
  expect(await refusal(release("1.1.0", LESS))).toContain("need a major version");
  await release("1.1.0", BASE + AXE.replace("1d4", "1d5"));
});

test.each([
  [LESS + AXE, "2.0.0"],
  [BASE, "1.1.0"],
])(
  "after a prerelease, version measures from the last stable release (%#)",
  async (text, after) => {
    const { release, version, write } = releasing("packed");
    await release("1.0.0", BASE);
    await release("1.1.0-beta.1", BASE + AXE);
    write("game", { "game.rules": text });
    expect((await version("game")).after).toBe(after);
  },
);

test("a changelog keeps its opening, and changesets of one's own count", async () => {
  const { release, version, write, read } = releasing("packed");
  await release("1.0.0", BASE);
  write("game", {
    "CHANGELOG.md": "# News\n\nAll that changed.\n\n## 1.0.0\n\n- First\n",
    ".changeset/README.md": "Not one.",
    ".changeset/thanks.md": "---\r\ngame: minor\r\n---\r\n\r\nThanks\r\nto all.\r\n",
  });
  await (await version("game")).apply();
  expect(read("game/CHANGELOG.md")).toBe(
    "# News\n\nAll that changed.\n\n## 1.1.0\n\n### Minor Changes\n\n- Thanks\n  to all.\n\n## 1.0.0\n\n- First\n",
  );
  write("game", { ".changeset/slip.md": "game: minor" });
  expect(await refusal(version("game"))).toContain(".changeset/slip.md is not a changeset");
});

test.each(["v2", "2", "1.x", "x", "two words", "a/b", ""])("%j is no tag", async (tag) => {
  const { write, publish } = workplace();
  write("game", pack("game", "1.0.0", BASE));
  expect(await refusal(publish("game", { tag }))).toContain("cannot be a tag");
  write("game", {
    "package.json": JSON.stringify({ name: "game", version: "1.0.0", publishConfig: { tag } }),
  });
  expect(await refusal(publish("game"))).toContain("cannot be a tag");
});

test("the changelog tells the fights whose odds have changed", { timeout: 60_000 }, async () => {
  const duel = (blow) => `sheet Boxer
  blow: dice = 1d6
  health: number = 12

Boxer: Ann
  blow: ${blow}
Boxer: Bo

encounter of Boxer
  out when health <= 0
  each round
    for each boxer in standing
      if standing has boxer and count(foes(boxer)) > 0
        decrease first(foes(boxer))'s health by roll boxer's blow
`;
  const { release, version, write, read } = releasing("packed");
  await release("1.0.0", duel("1d6"));
  write("game", { "game.rules": duel("1d10") });
  await (await version("game")).apply();
  expect(read("game/CHANGELOG.md")).toMatch(
    /### Odds\n\n- .*Ann.*: the first side wins [\d.]+% → [\d.]+% \([+-][\d.]+ ±[\d.]+ points\)/,
  );
});

test("the step to a prerelease is that to its release", async () => {
  const { release, version } = releasing("packed");
  await release("1.0.0", BASE);
  const steps = { "1.0.1-0": "patch", "1.1.0-beta.1": "minor", "2.0.0-rc.1": "major" };
  for (const [asked, bump] of Object.entries(steps))
    expect(await version("game", asked)).toMatchObject({ after: asked, bump });
});

test("notes that were begun by hand stay under the one heading of their version", async () => {
  const { release, version, write, read } = releasing("packed");
  await release("1.0.0", BASE);
  write("game", {
    ...pack("game", "1.0.0", BASE + AXE),
    "CHANGELOG.md": "# News\n\n## [1.1.0] - May\n\n- Mine\n",
  });
  await (await version("game")).apply();
  expect(read("game/CHANGELOG.md")).toMatch(
    /^# News\n\n## \[1\.1\.0\] - May\n\n### Minor Changes\n\n.*Axe.*\n\n- Mine\n$/,
  );
});
