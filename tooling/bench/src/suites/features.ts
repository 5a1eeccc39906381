import { type Files, Workplace } from "../command-line/running.ts";
import type { Case, Contender, Suite } from "../suite.ts";

const numbered = (times: number, piece: (n: number) => string): string =>
  Array.from({ length: times }, (_, n) => piece(n + 1)).join("");

/** A table of goods and an oracle in each chapter. */
function rulebook(rows: number): string {
  return numbered(
    rows / 20,
    (chapter) => `# Province ${chapter}

${"The roads are **long**, and the tolls are many. ".repeat(30)}

## Goods of province ${chapter}

| Name | Cost | Damage |
|---|---|---|
${numbered(10, (n) => `| Blade ${chapter} mark ${n} | ${n} gp | 1d${2 * n + 2} slashing |\n`)}
## Omens of province ${chapter}

| d20 | Omen |
|---|---|
${numbered(10, (n) => `| ${2 * n - 1}-${2 * n} | Flight ${n} of crows |\n`)}
`,
  );
}

/** A deck of so many cards, each with a spell and a trait that need it, and an aura. */
function game(cards: number): string {
  return `kind Card
  power: number
kind Spell
  card: Card
kind Trait
Trait: Leader
  for each ally in allies(me)
    add 1 to ally's nerve as banner
${numbered(
  cards,
  (n) => `Card: Card ${n}
  power: ${n % 7}
Spell: Spell ${n}
  card: Card ${n}
Trait: Trait ${n}
  add [Spell ${n}]'s card's power to nerve
`,
)}
sheet Hero
  health: pool up to 20
  traits: list of Trait = Leader
  deck: list of Card = all Card
  spoils: counts of Card
  effects from traits
  nerve = 1
  action strike(foe: Hero)
    let card = draw from deck
    give (2) card to my spoils
    decrease foe's health by card's power + nerve
Hero: Ann
Hero: Bob
encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      if standing has hero and count(foes(hero)) > 0
        do hero's strike(roll on foes(hero))
`;
}

function filesOf(size: number): Files {
  return {
    "book.md": rulebook(size),
    "base.rules": game(size),
    "every.rules": 'uses "./base"\nchange every Card where power > 2\n  power: as before + 1\n',
    "remove.rules": 'uses "./base"\nremove kind Spell with all that needs it\n',
  };
}

const JOBS: Readonly<Record<string, readonly string[]>> = {
  import: ["import", "book.md", "--out", "out"],
  "change every": ["check", "-r", "every.rules"],
  "remove with all that needs it": ["check", "-r", "remove.rules"],
  "the diff of that": ["diff", "-r", "remove.rules", "--no-odds"],
  "a book with house rules marked": ["book", "-r", "every.rules", "--out", "out"],
  "the odds of a draw": [
    "odds",
    "-r",
    "base.rules",
    "--do",
    "Ann's strike(Bob)",
    "--of",
    "Bob's health",
  ],
  "fights with a deck and auras": ["duel", "8 Ann", "8 Bob", "-r", "base.rules", "--runs", "500"],
};

function contender(role: Contender["role"], size: number, words: readonly string[]): Contender {
  return {
    name: `${size} entries`,
    role,
    size,
    prepare() {
      const workplace = new Workplace(filesOf(size));
      return () => workplace.houserule(...words);
    },
  };
}

const cases = Object.entries(JOBS).map(
  ([name, words]): Case => ({
    name,
    unit: "entries",
    cold: true,
    rounds: 1,
    withinBaseline: 1.5,
    contenders: [contender("ours", 3000, words), contender("baseline", 300, words)],
  }),
);

export default {
  title: "Importing, reshaping and cards, large beside small",
  cases,
} satisfies Suite;
