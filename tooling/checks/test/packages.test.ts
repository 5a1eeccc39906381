import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, test } from "vitest";
import { root } from "./support.ts";

const folders = ["packages", "rules"].flatMap((top) =>
  readdirSync(join(root, top)).map((name) => `${top}/${name}`),
);

test.each([".", "apps/cli", ...folders])("%s passes publint", async (folder) => {
  const { messages, pkg } = await publint({
    pkgDir: join(root, folder),
    level: "warning",
  });
  expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
});

test("the lock names no registry", () => {
  expect(readFileSync(join(root, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball: https?:/);
});

test("the root has the version of the command that it installs", () => {
  const versionOf = (folder) =>
    JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).version;
  expect(versionOf(".")).toBe(versionOf("apps/cli"));
});
