import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledNames, disk } from "@houserule/packs";
import { toldFight } from "@houserule/project/told";
import { shellWord } from "@houserule/text";
import type { Invocation } from "./invocation.ts";
import { installation } from "./rules/installation.ts";
import { fightLines } from "./terminal/events.ts";
import { colours, print } from "./terminal/output.ts";

interface Manifest {
  readonly name: string;
  readonly description?: string;
  readonly houserule?: { readonly showcase?: { sides: string[]; seed: number } };
}

/** With no command: in each bundled game, the fight that its `package.json` names. */
export async function showcase(call: Invocation): Promise<void> {
  const { bold, dim, underline } = colours;
  for (const game of bundledNames(disk, installation.packs)) {
    const path = join(installation.packs, game, "package.json");
    const {
      name,
      description = name,
      houserule,
    }: Manifest = JSON.parse(readFileSync(path, "utf8"));
    if (!houserule?.showcase) continue;
    const { sides, seed } = houserule.showcase;
    const fight = await toldFight((await call.rules(name)).alone, sides, { seed });
    const again = `houserule duel ${sides.map(shellWord).join(" ")} --rules ${game} --seed ${seed}`;
    print([bold(underline(description)), dim(again), ""]);
    print([...fightLines(fight), ...fight.notes.map(dim), ""]);
  }
  print([`Run ${bold("houserule --help")} to see what else it does (here: npm start -- --help).`]);
}
