import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testBuiltGame } from "../src/test-built.ts";
import { buildAndImport, compileText, generated, typeErrors } from "./support.ts";

const folder = join(import.meta.dirname, "packs");
const compiled = (name) => compileText(name, readFileSync(join(folder, `${name}.rules`), "utf8"));

test.each(readdirSync(folder).map((file) => file.replace(".rules", "")))(
  "%s passes its examples, live and as a package that type-checks",
  async (name) => {
    const compilation = compiled(name);
    const { passed, failures } = testBuiltGame(
      compilation,
      await buildAndImport(compilation, name),
    );
    expect(failures).toEqual([]);
    expect(passed).toBeGreaterThan(0);
    expect(typeErrors(name)).toBe("");
  },
);

test("a mistyped name in a program is a type error", async () => {
  await buildAndImport(compiled("regatta"), "program", "regatta");
  mkdirSync(join(generated, "program"), { recursive: true });
  writeFileSync(
    join(generated, "program", "main.ts"),
    `import { play } from "@houserule/engine";
import regatta from "./regatta/index.js";
const race = play(regatta, { options: { course: 9 } });
const boat = race.create("Boat", "Swift", { rig: "Lateen", mishaps: ["Fouled"] });
export const gained: number = boat.do("sail", true) + boat.get("crew dice");
race.fight([boat], [race.ready("Boat", "Heron")]);
boat.set("rig", "Latin");
boat.do("sail", 3);
boat.get("crew dize");
`,
  );
  const lines = [...typeErrors("program").matchAll(/^main\.ts\((\d+)/gm)].map(([, line]) =>
    Number(line),
  );
  expect(lines).toEqual([7, 8, 9]);
});
