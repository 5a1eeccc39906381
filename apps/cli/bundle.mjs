/** Bundles the CLI into dist/, with the text and the built package of every pack in rules/. */
import { createHash } from "node:crypto";
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const out = resolve(process.argv[2] ?? join(here, "dist"));
const rules = join(here, "../../rules");
const packs = readdirSync(rules).filter((name) => existsSync(join(rules, name, "package.json")));
const NOT_TEXT = /^(\..*|node_modules|dist|generated|test|tsconfig\.json)$/;
const UNHASHED = "hash-of-this-build";

function importOf(pack) {
  const { name } = JSON.parse(readFileSync(join(rules, pack, "package.json"), "utf8"));
  const entry = join(rules, pack, "dist/index.js");
  if (!existsSync(entry)) throw new Error(`Add ${name} to the dependencies of apps/cli.`);
  return `[${JSON.stringify(name)}, () => import(${JSON.stringify(entry)})]`;
}

const installation = `
  import { fileURLToPath } from "node:url";
  export const installation = {
    packs: fileURLToPath(new URL("packs", import.meta.url)),
    games: new Map([${packs.map(importOf).join(", ")}]),
    site: fileURLToPath(new URL("studio", import.meta.url)),
    build: "${UNHASHED}",
  };`;

rmSync(out, { recursive: true, force: true });
const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: [
    "src/cli.ts",
    { in: "../../packages/analysis/src/threads/worker.ts", out: "worker" },
  ],
  outdir: out,
  write: false,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["houserule-source"],
  minify: true,
  // It has a native module, so it is a dependency of the installed package.
  external: ["@foundryvtt/foundryvtt-cli"],
  // Some dependencies are CommonJS, and expect these.
  banner: {
    js: `import{createRequire as __r}from"node:module";import{fileURLToPath as __f}from"node:url";const require=__r(import.meta.url),__filename=__f(import.meta.url),__dirname=__f(new URL(".",import.meta.url));`,
  },
  plugins: [
    {
      name: "installation",
      setup: ({ onLoad }) =>
        onLoad({ filter: /cli.src.rules.installation\.ts$/ }, () => ({
          contents: installation,
          resolveDir: here,
        })),
    },
  ],
});

for (const pack of packs) {
  const filter = (path) => !NOT_TEXT.test(basename(path));
  cpSync(join(rules, pack), join(out, "packs", pack), { recursive: true, filter });
}
const site = join(here, "../web/dist");
if (existsSync(site)) cpSync(site, join(out, "studio"), { recursive: true });
const hash = createHash("sha256");
for (const file of outputFiles) hash.update(file.hash);
const digest = hash.digest("hex");
for (const { path, text } of outputFiles) writeFileSync(path, text.replace(UNHASHED, digest));
writeFileSync(join(out, "package.json"), '{ "type": "module" }\n');
chmodSync(join(out, "cli.js"), 0o755);
