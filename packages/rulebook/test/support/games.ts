import { fileURLToPath } from "node:url";
import { compile } from "@houserule/compiler";
import { loadPack } from "@houserule/packs";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { composeBook } from "../../src/index.ts";
import { placesOf } from "../../src/places.ts";

export const bundledGames = ["sumyria", "lotrim"];

export async function bundled(name: string) {
  return compile(
    await loadPack(fileURLToPath(new URL(`../../../../rules/${name}`, import.meta.url))),
  );
}

/** The pack in `game/`, beside which others may stand. */
export async function gameOf(files: string | Record<string, string>) {
  const texts = typeof files === "string" ? { "game/game.rules": files } : files;
  const disk = memoryFiles(new Map(Object.entries(texts)));
  const compilation = compile(
    await loadPackFrom(disk, "./game", { from: "/", bundled: "/.bundled" }),
  );
  if (!compilation.runnable) {
    throw new Error(compilation.diagnostics.map(({ message }) => message).join("\n"));
  }
  return compilation;
}

export function layered(base: string, rules: string) {
  return gameOf({ "base/base.rules": base, "game/game.rules": `uses "../base"\n${rules}` });
}

/** What the book says under a name. */
export function said(compilation, name: string) {
  const places = [...placesOf(composeBook(compilation)).values()];
  return places.findLast(({ anchor }) => anchor.name === name)?.text.trim();
}

export const BRAWL = `# Brawl

> A swing hits on {target number} or more, and a chair costs {Chair's price}.

unit minute, minutes = 10 rounds
unit coin, coins
option target number: number = 11

## Brawlers

sheet Brawler
  muscle: number = 0
  weapon: Weapon = Fists
  knacks: ranks of Knack
  grit: pool up to 6 + twice muscle
  effects from knacks
  aim = muscle

  action swing(target: Brawler)
    if roll d20 + aim >= target number
      do target's reel(roll weapon's damage + muscle)

  hidden action reel(amount: number)
    decrease grit by amount
    say "{me} reels."

Brawler: Mo
  muscle: 2
  weapon: Chair

example a chair hurts
  Brawler: Al
  dice 9, 3
  do Mo's swing(Al)
  expect Al's grit is 6 - (3 + 2)

# Gear

kind Weapon
  damage: dice
  price: coin = 0 coins
  resale = half of price

table Weapon
  | name  | damage | price |
  | Fists | 1d3    |       |
  | Chair | 1d6    | 8     |

kind Knack
  degree = rank / 2
  lasts: rounds = 0 rounds

Knack: Haymaker
  > Best with a Chair.
  lasts: 2 minutes
  degree 1: add rank to aim
  degree 2 replaces 1: add twice rank to aim

lookup mishap
  | d6  | what: text |
  | 1-2 | Slip       |
  | 3+  | Nothing    |
`;

/** Markup and commands wherever an author can put text. */
export const HOSTILE = `# <script>alert(1)</script> & "co"

> <img src=x onerror=alert(1)> [[/r 1d6]] @UUID[x] ![a](b) __proto__ 2*level*3 {Odd's note}

## </style><b>bold

kind Thing
  note: text

Thing: Odd
  note: **<i>not</i>**

Thing: constructor
  > </section>
  note: "=1"

table Thing
  | name      | note              |
  | <u>A</u>  | </script><b>      |
  | __proto__ | @SUM(A1) |

lookup omen
  | d2 | sign: text  |
  | 1  | <b>[[1d6]]  |
  | 2  | calm        |
`;
