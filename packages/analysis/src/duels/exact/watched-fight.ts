import { Fight, type Sheet } from "@houserule/engine";
import type { Verdicts } from "./verdicts.ts";

export class WatchedFight extends Fight {
  private outs: readonly (() => boolean | undefined)[] = [];

  watch(verdicts: Verdicts): void {
    this.outs = this.fighters.map((fighter) => verdicts.on(() => super.isOut(fighter)));
    for (const fighter of this.fighters) verdicts.watch(fighter);
  }

  override isOut(fighter: Sheet): boolean {
    return this.outs[this.fighters.indexOf(fighter)]?.() ?? super.isOut(fighter);
  }
}
