import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { judge, type Result } from "./judge.ts";
import { measure } from "./measure.ts";
import { report } from "./report.ts";
import { loadSuite, suiteNames } from "./suites.ts";

function readCall(): { names: string[]; json: boolean; only: string } {
  const known = suiteNames();
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { json: { type: "boolean", default: false }, only: { type: "string", default: "" } },
    });
    const unknown = positionals.find((name) => !known.includes(name));
    if (unknown) throw new Error(`There is no suite called "${unknown}".`);
    return { names: positionals.length > 0 ? positionals : known, ...values };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Usage: npm run bench -- [${known.join(" | ")}]… [--only TEXT] [--json]`);
    process.exit(2);
  }
}

const { names, json, only } = readCall();
const print = json ? () => {} : console.log;
const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
print(machine);

const results: (Result & { suite: string })[] = [];
for (const name of names) {
  const suite = await loadSuite(name);
  print(`\n${suite.title}`);
  for (const [index, job] of suite.cases.entries()) {
    if (!job.name.includes(only)) continue;
    const result = judge(job, await measure(name, index, job));
    results.push({ suite: name, ...result });
    print(report(result));
  }
}

const passed = results.filter((result) => result.passed).length;
print(`\n${passed} of ${results.length} cases agree on their answers and meet their targets.`);
if (json) console.log(JSON.stringify({ machine, results }, null, 2));
process.exitCode = results.length > 0 && passed === results.length ? 0 : 1;
