/** One whole command of the built CLI, on a campaign that has been played for years and on a new one. */
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Case, Job, Suite } from "../suite.ts";

const CLI =
  process.env.HOUSERULE_CLI ??
  fileURLToPath(new URL("../../../../apps/cli/dist/cli.js", import.meta.url));
const CHARACTERS = 50;
const ENTRIES = 100_000;

function houserule(folder: string, ...words: string[]): void {
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, ".cache") };
  execFileSync(process.execPath, [CLI, ...words], { cwd: folder, env, stdio: "ignore" });
}

function newCampaign(): string {
  const folder = mkdtempSync(join(tmpdir(), "houserule-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  houserule(folder, "new", ".", "--from", "sumyria");
  return folder;
}

/** Its journal is filled up with copies of one real turn of a fight. */
function oldCampaign(): string {
  const folder = newCampaign();
  for (let number = 1; number <= CHARACTERS; number++) {
    houserule(folder, "character", "new", `Hero ${number}`, "--random", "--seed", `${number}`);
  }
  for (const line of ["fight Hero 1 against Brigand", "auto turn"])
    houserule(folder, "play", line, "--seed", "1");
  const journal = join(folder, "journal/entries.jsonl");
  const lines = readFileSync(journal, "utf8").trim().split("\n");
  const turn: object = JSON.parse(lines.at(-1) ?? "");
  const copies = Array.from({ length: ENTRIES - lines.length }, (_, at) =>
    JSON.stringify({ ...turn, number: lines.length + at + 1 }),
  );
  appendFileSync(journal, `${copies.join("\n")}\n`);
  houserule(folder, "play", "end");
  return folder;
}

function running(folder: string, words: readonly string[]): Job {
  houserule(folder, ...words);
  return (times) => {
    for (let done = 0; done < times; done++) houserule(folder, ...words);
    return undefined;
  };
}

function command(...words: string[]): Case {
  return {
    name: words.join(" "),
    unit: "commands",
    withinBaseline: 1.5,
    contenders: [
      {
        name: "50 characters, 100,000 entries",
        role: "ours",
        prepare: () => running(oldCampaign(), words),
      },
      { name: "an empty campaign", role: "baseline", prepare: () => running(newCampaign(), words) },
    ],
  };
}

export default {
  title: "A command on a long campaign",
  cases: [
    command("play", "Aldric test Swim"),
    command("play", "pass 1 hour"),
    command("eval", "Aldric's life"),
  ],
} satisfies Suite;
