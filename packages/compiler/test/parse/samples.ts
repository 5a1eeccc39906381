import fc from "fast-check";

/** Untidy, but sound, and with every sort of line. */
export const SAMPLE = `#Sample
uses "./base"
>Costs {price(2)} in all.
unit minute,minutes=12 rounds // time
option critical throw : number=20
price( n : number ):number= - n*30 % of(n+1)gold
kind Weapon is an Item
    also called: Arm,Blade
    damage:dice of gold=1d6  +  2
    grip : one of One hand,Two hands
sheet Fighter
\thealth: pool from 0 up to 8+twice strength
\teffects from weapon,skills
\tfor each a in all Attribute except Psi
\t\tbase {a}: number = 60
\tbest=first(Orcs' foes where its 力>=1 sorted by highest its x then lowest my {a}) +   // sum
\t      max(1,
\t   // the cap
\t 2
\t)
\taction attack(target:Fighter):yes or no
\t  > Hits.
\t  let throw=roll 4d6kh3
\t  if(throw>1 and
\t    able)
\t     give[Spell: Charm]at rank 2 to target by me for 1d4 rounds
\t     // inner
\t  else
\t     say “{me} misses”
\t  require throw is not 1 else "No."
\t  result yes
Skill: Ball and chain
 skills: Sword 5,
   Bow 2
 note:-
 when weapon 's skill is this
  degree 4 replaces 1:add rank to to hit as magic
  degree 2 :
   after wound
    decrease target's health by d%
table Weapon
 |name|damage|
 |-|-|
 |長剣|=1d6+level|   // wide
 |Club||
change lookup bonus
  | score | bonus: dice
  new | 81+ | 3 |
  remove | 1-3 |
rename Fighter's speed to pace
example a blow
  dice 9,-1
  fight A,B against C for 2 rounds
  expect chance of(A's health<16)is about 0.5
`;

const PIECES = [
  ..."()[]{}\"'|,:=+-*/%<>#.!\t\n\r “”’−×\u00a0\ufeff力😀\ud800",
  ...["\n  ", "\n\n", "  ", "//", "'s", "d6", "1", "0.5", "a", "{{", "{a}", "\n// c\n"],
  ..."if then else is not and to by for each when new remove action change example roll of where table"
    .split(" ")
    .map((word) => ` ${word} `),
];

const piece = fc.constantFrom(...PIECES);

export const soup = fc
  .array(piece, { maxLength: 40, size: "max" })
  .map((pieces) => pieces.join(""));

/** The sample, with a few stretches cut out or replaced. */
export const mutated = fc
  .array(fc.tuple(fc.noBias(fc.nat(SAMPLE.length)), fc.nat(3), fc.oneof(piece, fc.constant(""))), {
    minLength: 1,
    maxLength: 3,
  })
  .map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLE),
  );
