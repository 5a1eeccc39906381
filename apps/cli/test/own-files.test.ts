import { existsSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { DARTS, folderWith } from "./support.ts";

test("a chart replaces an earlier chart, and no other file", () => {
  const folder = folderWith({ "weapons.csv": "name\nClub\n" });
  expect(folder.run("odds", "d6", "--csv", "weapons.csv").status).toBe(1);
  expect(folder.read("weapons.csv")).toBe("name\nClub\n");
  for (const dice of ["d6", "d8"])
    expect(folder.run("odds", dice, "--csv", "chart.csv").status).toBe(0);
  expect(folder.read("chart.csv")).toContain("1/8");
});

test("our hidden files are never written through a link", () => {
  const folder = folderWith({ "darts.rules": DARTS, "mine.txt": "mine" });
  for (const name of [".houserule-output.json", ".released.tgz.new"])
    symlinkSync("mine.txt", join(folder.path, name));
  expect(folder.run("export", "json", "--out", ".").status).toBe(0);
  expect(folder.run("pack", "--name", "darts").status).toBe(0);
  expect(folder.read("mine.txt")).toBe("mine");
});

test("rules text brings no colour to output that has none", () => {
  const folder = folderWith({ "darts.rules": DARTS.replace("usual", "\x1b[31musual") });
  expect(folder.run("show", "Brass").stdout).toContain("\\u001b[31musual");
});

test("any seed is one that the journal can hold", () => {
  const folder = folderWith({ "darts.rules": DARTS });
  folder.run("play", "roll 3d6", "--seed", "Infinity");
  expect(folder.json("journal").entries).toMatchObject([{ seed: "Infinity" }]);
});

test("library names the files that it wrote, however the folder is spelt", () => {
  const { json, root, path } = folderWith();
  for (const out of ["vendor/", `${root}/`, `${root}/a/../b`]) {
    const { files } = json("library", "--out", out);
    expect(files.filter((file) => !existsSync(resolve(path, file)))).toEqual([]);
  }
});

test("standard output takes one form, however it is named", () => {
  const { json } = folderWith();
  expect(json("odds", "2d6", "--svg", "/dev/stdout")).toMatchObject({ exit: 2 });
});
