import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const rules = join(import.meta.dirname, "../../rules");
const NOT_TEXT = /^(\..*|node_modules|dist|generated|test|tsconfig\.json)$/;

/** Copies the text of every pack in rules/ to where a bundle's loader will look for it. */
export function copyPackTexts(out) {
  const filter = (path) => !NOT_TEXT.test(basename(path));
  for (const pack of readdirSync(rules)) {
    if (!existsSync(join(rules, pack, "package.json"))) continue;
    cpSync(join(rules, pack), join(out, pack), { recursive: true, filter });
    // The copy is text alone, so what describes the built package would be untrue of it.
    const manifest = join(out, pack, "package.json");
    const { exports, files, scripts, devDependencies, ...kept } = JSON.parse(
      readFileSync(manifest, "utf8"),
    );
    writeFileSync(manifest, `${JSON.stringify(kept, null, 2)}\n`);
  }
}
