/** One whole command of the built CLI, on a campaign that has been played for years and on a new one. */
import { appendFileSync, readFileSync } from "node:fs";
import { type Command, Workplace } from "../command-line/running.ts";
import { baseline, ours, repeated } from "../contenders.ts";
import type { Case, Job, Suite } from "../suite.ts";

const CHARACTERS = 50;
const ENTRIES = 100_000;

/** Its journal is filled up with copies of one real turn of a fight. */
function oldCampaign(): Command {
  const workplace = new Workplace();
  const houserule = workplace.campaign("sumyria");
  for (let number = 1; number <= CHARACTERS; number++) {
    houserule("character", "new", `Hero ${number}`, "--random", "--seed", `${number}`);
  }
  for (const line of ["fight Hero 1 against Brigand", "auto turn"])
    houserule("play", line, "--seed", "1");
  const journal = workplace.path("campaign/journal/entries.jsonl");
  const lines = readFileSync(journal, "utf8").trim().split("\n");
  const turn: object = JSON.parse(lines.at(-1) ?? "");
  const copies = Array.from({ length: ENTRIES - lines.length }, (_, at) =>
    JSON.stringify({ ...turn, number: lines.length + at + 1 }),
  );
  appendFileSync(journal, `${copies.join("\n")}\n`);
  houserule("play", "end");
  return houserule;
}

function running(houserule: Command, words: readonly string[]): Job {
  houserule(...words);
  return repeated(() => houserule(...words));
}

function command(...words: string[]): Case {
  return {
    name: words.join(" "),
    unit: "commands",
    withinBaseline: 1.5,
    contenders: [
      ours("50 characters, 100,000 entries", () => running(oldCampaign(), words)),
      baseline("an empty campaign", () => running(new Workplace().campaign("sumyria"), words)),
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
