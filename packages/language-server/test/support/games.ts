import { compile } from "@houserule/compiler";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";

export const brawl = `# Brawl

unit silver
unit gold = 10 silver

option critical throw: number = 20
  > The least roll that is a critical hit.

modifier(score: number) = (score - 10) / 2

kind Attribute

Attribute: Strength
Attribute: Wits

kind Weapon
  > Anything to hit with.
  damage: dice
  price: gold = 0 gold
  two handed: yes or no = no
  grip: one of Light, Heavy = Light
  resale = half of price

table Weapon
  | name           | damage | price | grip  |
  |----------------|--------|-------|-------|
  | Fists          | 1d3    |       |       |
  | Long sword     | 1d8    | 10    | Heavy |
  | Ball and chain | 1d10   | 4     | Heavy |

Weapon: Épée de Zoë
  > Worth {price}, they say.
  like: Long sword
  price: 30
  also called: the needle

kind Condition

Condition: Dazed
  subtract 2 from armour class

lookup training
  | level | bonus | title  |
  | 1-3   | 1     | novice |
  | 4+    | 2     | master |

## Fighters

sheet Fighter
  for each attribute in all Attribute
    base {attribute}: number = 10
  level: number = 1
  weapon: Weapon = Fists
  pack: list of Weapon
  conditions: list of Condition
  armour class = 10 + modifier(base wits)
    > How hard it is to hit.
  health: pool up to 8 + base strength
  effects from conditions

  action attack(target: Fighter)
    let throw = roll d20 + training(level)'s bonus
    if throw >= target's armour class and weapon is not [Ball and chain]
      decrease target's health by roll weapon's damage
    if throw >= critical throw and weapon's grip is Heavy
      give Dazed to target for 2 rounds

Fighter: Ada
  base wits: 14
  weapon: Long sword
  pack: Fists, Long sword

example a sword blow
  Fighter: Brom
    weapon: Long sword
  dice 15, 3
  do Ada's attack(Brom)
  expect Brom's health is 15
`;

/** Compiles files in which "‸" marks the cursor. The first of them is the pack. */
export async function gameOf(files: string | Record<string, string>) {
  const marked = Object.entries(typeof files === "string" ? { "game.rules": files } : files);
  const texts = Object.fromEntries(marked.map(([path, text]) => [path, text.replace("‸", "")]));
  const [path = "", text = ""] = marked.find(([, each]) => each.includes("‸")) ?? marked[0] ?? [];
  const root = `./${marked[0]?.[0]}`;
  const pack = await loadPackFrom(memoryFiles(Object.entries(texts)), root, { from: "/" });
  return { compilation: compile(pack), path, offset: text.indexOf("‸"), texts };
}

/** Brawl with the cursor in the first stretch that reads like `marked`. */
export function brawlAt(marked: string): string {
  const stretch = marked.replace("‸", "");
  if (!brawl.includes(stretch)) throw new Error(`Brawl has no "${stretch}".`);
  return brawl.replace(stretch, marked);
}

/** Brawl with a line added after the one that ends in `anchor`. */
export function brawlWith(anchor: string, line: string): string {
  if (!brawl.includes(`${anchor}\n`)) throw new Error(`Brawl has no "${anchor}".`);
  return brawl.replace(`${anchor}\n`, `${anchor}\n${line}\n`);
}

export function overBrawl(houseRules: string, base = brawl) {
  return { "house.rules": `uses "./brawl"\n\n${houseRules}`, "brawl.rules": base };
}
