#!/usr/bin/env node
/** The entry of the bundled command, which is CommonJS. It runs `cli.ts`, bundled as `main.js`. */
import { join } from "node:path";
import { Launcher } from "./launcher.ts";

const launcher = new Launcher({
  folder: __dirname,
  build: "hash-of-this-build",
  precompiled: join(__dirname, "precompiled/houserule"),
  require,
});
const command = process.argv.slice(2).find((word) => /^[a-z]+$/.test(word)) ?? "";
process.once("exit", () => launcher.keepBytecode(command));
launcher.require("./main.js");
