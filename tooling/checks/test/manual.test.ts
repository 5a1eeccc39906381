/**
 * Runs the manual. A `rules` fence is a whole pack, and a `rules-part` a fragment that must parse.
 * A page's `sh` fences run in order in one empty folder. A fence with a path after its language,
 * such as "rules my-game/house.rules", is first saved there; one marked `append` is added to it.
 */
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { parseFile, parseStatements, renderDiagnostic } from "@houserule/compiler";
import { lexer, walkTokens } from "marked";
import { describe, expect, test } from "vitest";
import { cli, emptyFolder, houserule, root, run } from "./support.ts";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(root, "rules")).map((name) => `rules/${name}/README.md`),
].filter((path) => path.endsWith(".md"));

function tokensOf(page, type) {
  const found = [];
  walkTokens(lexer(readFileSync(join(root, page), "utf8")), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

function fencesOf(page) {
  return tokensOf(page, "code").map(({ lang = "", text }) => {
    const [language, path, mode] = lang.split(" ");
    return { language, path, mode, text };
  });
}

/** A fragment may be declarations, the inside of one, or statements. */
function syntaxErrors(text) {
  const file = (whole) => ({ path: "fragment", pack: "manual", text: whole });
  const inside = (head) => parseFile(file(`${head}\n${text.replace(/^/gm, "  ")}`));
  const readings = [
    parseFile(file(text)),
    inside("change sheet X"),
    inside("X: Y"),
    parseStatements(file(text)),
  ];
  const faults = readings.map(({ diagnostics, declarations = [] }) => [
    ...diagnostics,
    ...declarations.flatMap((declaration) => declaration.diagnostics ?? []),
  ]);
  return faults.some((found) => found.length === 0)
    ? []
    : faults[0].map((fault) => renderDiagnostic(fault));
}

function commandOnPath() {
  const bin = emptyFolder();
  writeFileSync(join(bin, "houserule"), `#!/bin/sh\nexec "${process.execPath}" "${cli}" "$@"\n`);
  chmodSync(join(bin, "houserule"), 0o755);
  return { PATH: `${bin}${delimiter}${process.env.PATH}` };
}

describe.each(pages)("%s", (page) => {
  const fences = fencesOf(page);

  test("links to files that exist", () => {
    const targets = [...tokensOf(page, "link"), ...tokensOf(page, "image")].map(
      ({ href }) => href.split("#")[0],
    );
    const local = targets.filter((target) => !/^\w+:/.test(target));
    expect(local.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
  });

  const standalone = (wanted) =>
    fences.filter(({ language, path }) => language === wanted && !path);

  test.each(standalone("rules"))("has a pack that passes (%#)", ({ text }) => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "manual.rules"), text);
    expect(houserule(["check"], { cwd }).diagnostics).toEqual([]);
    expect(houserule(["test"], { cwd }).failed).toBe(0);
  });

  test.each(standalone("rules-part"))("has a fragment that parses (%#)", ({ text }) => {
    expect(syntaxErrors(text)).toEqual([]);
  });

  // Inside this package, so that the program finds the engine and the games.
  test.each(standalone("ts"))("has a program that type-checks and runs (%#)", ({ text }) => {
    const cwd = join(import.meta.dirname, "..", "generated");
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "program.ts"), text);
    const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
    const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
    run(process.execPath, [tsc, ...flags, "program.ts"], { cwd });
    expect(run(process.execPath, ["program.js"], { cwd })).not.toBe("");
  });

  // The README's own commands are those that build the project and run these tests.
  const steps = fences.filter(
    ({ language, path, text }) =>
      path || (language === "sh" && !/^npm (start|test|run)/m.test(text)),
  );
  test.runIf(steps.length > 0 && process.platform !== "win32")(
    "has commands that run",
    { timeout: 600_000 },
    () => {
      const home = emptyFolder();
      const place = join(emptyFolder(), "place");
      const env = { ...commandOnPath(), PLACE: place };
      writeFileSync(place, home);
      const ran = steps.map(({ path, mode, text }) => {
        // As in a reader's own shell, a `cd` lasts.
        const cwd = readFileSync(place, "utf8");
        if (!path)
          return run("sh", ["-e", "-c", `${text}\nprintf %s "$PWD" > "$PLACE"`], { cwd, env });
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        (mode === "append" ? appendFileSync : writeFileSync)(
          join(cwd, path),
          `${mode ? "\n" : ""}${text}\n`,
        );
        return "";
      });
      expect(ran.join("")).not.toMatch(/\n\s+at .*:\d+:\d+/);
    },
  );
});
