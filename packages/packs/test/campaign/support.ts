import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile, renderDiagnostic } from "@houserule/compiler";
import { onTestFinished } from "vitest";
import { Campaign, commitInMemory, NEW_CAMPAIGN, readCommand } from "../../src/campaign/index.ts";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";

const TAVERN = readFileSync(join(import.meta.dirname, "tavern.rules"), "utf8");

/** The tavern game, as version 1.0.0 of a pack, under some house rules. */
export async function tavern(houseRules = "") {
  const files = memoryFiles([
    ["/home/house.rules", `uses "tavern"\n${houseRules}`],
    ["/home/packs/tavern/tavern.rules", TAVERN],
    ["/home/packs/tavern/package.json", '{ "name": "tavern", "version": "1.0.0" }'],
  ]);
  const compilation = compile(await loadPackFrom(files, ".", { from: "/home" }));
  if (!compilation.runnable)
    throw new Error(compilation.diagnostics.map((each) => renderDiagnostic(each)).join("\n"));
  return { game: compilation.game(), compilation };
}

/** A campaign in memory, played by typed lines. */
export class Evening {
  state = NEW_CAMPAIGN;
  entries = [];

  constructor(rules) {
    this.rules = rules;
  }

  get campaign() {
    return new Campaign(this.rules, this.state);
  }

  /** Commits the command, unless it stops at a question. */
  run(line, settings = {}) {
    const { campaign } = this;
    const command = typeof line === "string" ? readCommand(line, () => campaign.seat()) : line;
    const outcome = campaign.run(command, { seed: 1, ...settings });
    if (outcome.is === "done") this.state = commitInMemory(this.state, this.entries, outcome.entry);
    return outcome;
  }

  create(...names) {
    for (const name of names) this.run({ is: "create", name, random: true });
    return this;
  }

  text(name) {
    return this.state.files.get(`characters/${name}.character`);
  }

  editByHand(name, edit) {
    const files = new Map(this.state.files).set(
      `characters/${name}.character`,
      edit(this.text(name)),
    );
    this.state = { ...this.state, files };
  }

  /** The value of a formula, as JSON has it. */
  value(formula) {
    const seating = this.campaign.seat();
    const sheets = seating.mentionedIn(formula);
    const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
    const { query } = this.rules.compilation.formula(formula, { named });
    return seating.table.run(query, ...sheets);
  }
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "houserule-campaign-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every file under a folder, with its text. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );
}
