import { CLI, type Files, Workplace } from "../command-line/running.ts";
import { SHAPES } from "../command-line/shapes.ts";
import type { Case, Contender, Suite } from "../suite.ts";

const PROGRAM = `
  import { compile } from "${import.meta.resolve("@houserule/compiler")}";
  import { play } from "${import.meta.resolve("@houserule/engine")}";
  import { loadPack } from "${import.meta.resolve("@houserule/packs")}";
  play(compile(await loadPack("pack")).game()).preview("Fighter", {});`;

/** The densest shape is then at the limit of kinds and sheets. */
const LARGE = 1_600_000;
const SMALL_HEAP = "--max-old-space-size=512";

const HOUSE_RULE = 'uses "./pack"\n\nchange Weapon: Club\n  reach: 2\n';

const command = (...words: string[]): string[] => [CLI, ...words, "--rules", "pack"];

/** Each is a call of Node. */
const JOBS: Readonly<Record<string, readonly string[]>> = {
  check: command("check"),
  test: command("test"),
  list: command("list"),
  show: command("show", "Ada"),
  "eval --explain": command("eval", "Ada's attack bonus", "--explain"),
  duel: command("duel", "Ada", "Brom", "--seed", "1"),
  build: command("build", "--out", "out"),
  fmt: command("fmt"),
  diff: [CLI, "diff", "pack", "house.rules", "--no-odds"],
  book: command("book", "--out", "out"),
  library: ["program.mjs"],
};

function contender(
  role: Contender["role"],
  size: number,
  files: (bytes: number) => Files,
  words: readonly string[],
): Contender {
  let workplace: Workplace;
  return {
    name: `${size / 1e6} MB`,
    role,
    size,
    megabytes: () => workplace.megabytes,
    prepare() {
      const pack = Object.entries(files(size));
      workplace = new Workplace({
        ...Object.fromEntries(pack.map(([path, text]) => [`pack/${path}`, text])),
        "house.rules": HOUSE_RULE,
        "program.mjs": PROGRAM,
      });
      return () => workplace.weigh([SMALL_HEAP, ...words]);
    },
  };
}

/** The whole table of shapes and jobs takes minutes, so it has to be asked for. */
function isWanted(shape: string, job: string): boolean {
  return job === "check" || shape === "entries" || process.env.HOUSERULE_BENCH === "all";
}

const cases = Object.entries(SHAPES).flatMap(([shape, files]) =>
  Object.entries(JOBS)
    .filter(([job]) => isWanted(shape, job))
    .map(
      ([job, words]): Case => ({
        name: `${job}: ${shape}`,
        unit: "bytes",
        cold: true,
        rounds: 1,
        withinBaseline: 1.5,
        mostMegabytes: 1024,
        contenders: [
          contender("ours", LARGE, files, words),
          contender("baseline", LARGE / 4, files, words),
        ],
      }),
    ),
);

export default { title: "Large packs, with nothing cached", cases } satisfies Suite;
