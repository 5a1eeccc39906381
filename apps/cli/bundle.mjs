/** Bundles the CLI into dist/, with the text and the built package of every pack in rules/. */
import { execFileSync } from "node:child_process";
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
    precompiled: fileURLToPath(new URL("precompiled/houserule", import.meta.url)),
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
  // changesets would bring in all of Prettier, and ask git for commits that no changelog here cites.
  alias: { prettier: "./src/release/unused.ts", "@changesets/git": "./src/release/unused.ts" },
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

// One explanation fills a cache with all that a first `eval` or `show` would have to work out.
for (const pack of packs) {
  const line = [join(out, "cli.js"), "eval", "1", "--explain", "--rules", `@houserule/${pack}`];
  const env = { ...process.env, XDG_CACHE_HOME: join(out, "precompiled") };
  execFileSync(process.execPath, line, { cwd: out, env });
}
chmodSync(join(out, "precompiled"), 0o755);
chmodSync(join(out, "precompiled/houserule"), 0o755);
