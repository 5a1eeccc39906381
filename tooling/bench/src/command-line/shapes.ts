/** Large packs. Each is one small game, grown in one direction. */
import type { Files } from "./running.ts";

const LAYERS = 50;

export const GAME = `# The game

kind Item
  price: number = 1

kind Weapon is an Item
  damage: dice = 1d6
  reach: number = 1
  worth = price + twice reach

Weapon: Club
  price: 2

kind Charm

Charm: Luck
  add 1 to attack bonus

sheet Fighter
  strength: number = 1
  weapon: Weapon = Club
  charms: list of Charm
  health: pool up to 10 + strength
  effects from weapon, charms
  attack bonus = strength + weapon's reach

  action attack(target: Fighter)
    if roll d20 + attack bonus >= 11
      decrease target's health by roll weapon's damage

Fighter: Ada
  charms: Luck

Fighter: Brom
  strength: 2

encounter of Fighter
  out when health <= 0
  each round
    for each fighter in standing
      if count(foes(fighter)) > 0
        do fighter's attack(first(foes(fighter)))

example a blow lands
  dice 20, 3
  do Ada's attack(Brom)
  expect Brom's health is 9
`;

/** As many pieces as make up that much text. */
function filling(bytes: number, piece: (n: number) => string): string {
  let text = "";
  for (let n = 1; text.length < bytes; n++) text += piece(n);
  return text;
}

function grown(piece: (n: number) => string, opening = ""): (bytes: number) => Files {
  return (bytes) => ({ "game.rules": GAME, "more.rules": opening + filling(bytes, piece) });
}

function weapon(name: string, n: number): string {
  return `Weapon: ${name}
  > The armoury's weapon number ${n}, as plain as they come.
  price: ${n % 90}
  damage: ${1 + (n % 3)}d6 + ${n % 5}
  reach: ${n % 4}

`;
}

function layers(bytes: number): Files {
  const folderOf = (layer: number): string => (layer === LAYERS ? "." : `../layer${layer}`);
  const textOf = (layer: number): string => `uses "../layer${layer - 1}"

change sheet Fighter
  attack bonus = as before + 1
  new knack${layer}: number = ${layer}

change Weapon: Club
  price: ${layer}

${filling(bytes / LAYERS, (n) => weapon(`Blade ${layer} mark ${n}`, n))}`;
  const over = Array.from({ length: LAYERS }, (_, under) => [
    `${folderOf(under + 1)}/layer.rules`,
    textOf(under + 1),
  ]);
  return { "../layer0/game.rules": GAME, ...Object.fromEntries(over) };
}

const TERMS = [
  "strength",
  "twice attack bonus",
  "weapon's reach",
  "max(strength, 3)",
  "half of health",
];
const LONG_FORMULA = Array.from({ length: 20 }, () => TERMS.join(" + ")).join(" - ");

/** Paths are from the pack's folder. */
export const SHAPES: Readonly<Record<string, (bytes: number) => Files>> = {
  entries: grown((n) => weapon(`Blade ${n}`, n)),
  "ready-made sheets": grown(
    (n) => `Fighter: Soldier ${n}
  > One of the rank and file, who answers to number ${n}.
  strength: ${n % 5}
  charms: Luck

`,
  ),
  "modifiers on one field": grown(
    (n) => `Charm: Trinket ${n}
  > It lends its wearer a surer hand.
  when strength >= ${n % 5}
    add ${1 + (n % 3)} to attack bonus

`,
  ),
  "fields of one sheet": grown(
    (n) => `  talent${n}: number = ${n % 7}
  mastery${n} = talent${n} + attack bonus + half of strength
`,
    "extend sheet Fighter\n",
  ),
  "kinds and sheets": grown(
    (n) => `kind Gear${n}
  bulk: number = 1

Gear${n}: Sack${n}
  add bulk to burden

sheet Porter${n}
  > Carries gear of sort ${n}, and nothing else.
  load: Gear${n} = Sack${n}
  stamina: pool up to 10 - burden
  effects from load
  burden = load's bulk

`,
  ),
  [`${LAYERS} layers`]: layers,
  "long formulas": grown((n) => `  reckoning${n} = ${LONG_FORMULA}\n`, "extend sheet Fighter\n"),
  examples: grown(
    (n) => `example blow number ${n} lands where it should
  Fighter: Cora
    strength: ${n % 5}
  dice 20, ${1 + (n % 6)}
  do Cora's attack(Brom)
  expect Brom's health is ${11 - (n % 6)}

`,
  ),
  spreadsheet: (bytes) => ({
    "game.rules": `${GAME}\ntable Weapon from "weapons.csv"\n`,
    "weapons.csv": `name,price,damage,reach\n${filling(
      bytes,
      (n) => `Blade of the ${n}th legion of the northern marches,${n % 90},2d6+${n % 5},${n % 4}\n`,
    )}`,
  }),
};
