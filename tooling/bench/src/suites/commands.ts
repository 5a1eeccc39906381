import { Workplace } from "../command-line/running.ts";
import { GAME } from "../command-line/shapes.ts";
import { baseline, ours, repeated } from "../contenders.ts";
import type { Case, Suite } from "../suite.ts";

interface Subject {
  readonly title: string;
  readonly rules: string;
  readonly fighters: readonly [string, string];
  /** A field that a blow lowers. */
  readonly health: string;
  /** What must be done before the first fighter can strike. */
  readonly preparation?: string;
  readonly isBundled?: boolean;
}

const SUMYRIA = { fighters: ["Aldric", "Corwen"], health: "life" } as const;
const SUBJECTS: readonly Subject[] = [
  { title: "Sumyria", rules: "sumyria", ...SUMYRIA, isBundled: true },
  {
    title: "Lotrim",
    rules: "lotrim",
    fighters: ["Korga", "Dame Isolde"],
    health: "health",
    preparation: "set Korga's speed points to 6",
    isBundled: true,
  },
  { title: "a small pack", rules: "small", fighters: ["Ada", "Brom"], health: "health" },
  { title: "house rules over Sumyria", rules: "campaign", ...SUMYRIA },
];

const HOUSE_RULES = 'uses "@houserule/sumyria"\n\nchange Weapon: Long sword\n  damage: 1d12\n';

const bareNode = baseline("node -e 0", () => {
  const workplace = new Workplace();
  return repeated(() => void workplace.node(["-e", "0"]));
});

/** `before` is timed too, so it does no more than write or remove a few files. */
function timed(
  name: string,
  words: readonly string[],
  target: number | undefined,
  before?: (workplace: Workplace) => void,
): Case {
  const houserule = ours("houserule", () => {
    const workplace = new Workplace({ "small/game.rules": GAME });
    workplace.campaign("sumyria");
    workplace.write({ "campaign/house.rules": HOUSE_RULES });
    return repeated(() => {
      before?.(workplace);
      workplace.houserule(...words);
    });
  });
  const contenders = [houserule, bareNode];
  return { name, unit: "runs", rounds: 5, ...(target && { withinBaseline: target }), contenders };
}

function casesOf(subject: Subject): Case[] {
  const { title, rules, health, preparation, isBundled } = subject;
  const [a, b] = subject.fighters;
  const blow = [...(preparation ? ["--do", preparation] : []), "--do", `${a}'s attack(${b})`];
  const commands = {
    check: ["check"],
    test: ["test"],
    list: ["list"],
    show: ["show", a],
    eval: ["eval", `${a}'s ${health}`],
    "eval --explain": ["eval", `${a}'s ${health}`, "--explain"],
    "odds --do": ["odds", ...blow, "--of", `${b}'s ${health}`],
    duel: ["duel", a, b, "--play", "first", "--seed", "1"],
    "character list": ["character", "list"],
    build: ["build", "--out", "out"],
    book: ["book", "--out", "out"],
    export: ["export", "json", "--out", "out"],
  };
  const cases = Object.entries(commands).map(([name, words]) =>
    timed(`${name}: ${title}`, [...words, "--rules", rules], isBundled ? 5 : undefined),
  );
  if (isBundled) return cases;
  let edits = 0;
  const edit = (workplace: Workplace) =>
    workplace.write({ [`${rules}/notes.rules`]: `// Edit ${edits++}\n` });
  const edited = ["check", "test", "fmt"].map((name) =>
    timed(`${name} after an edit: ${title}`, [name, "--rules", rules], undefined, edit),
  );
  return [...cases, ...edited];
}

export default {
  title: "Commands, beside the start-up of Node itself",
  cases: [
    timed("--help", ["--help"], 5),
    timed("roll", ["roll", "4d6kh3"], 5),
    timed("odds", ["odds", "8d6"], 5),
    timed("new", ["new", "made", "--from", "sumyria"], 5, (workplace) => workplace.remove("made")),
    timed("diff", ["diff", "sumyria", "sumyria-steady"], 5),
    ...SUBJECTS.flatMap(casesOf),
  ],
} satisfies Suite;
