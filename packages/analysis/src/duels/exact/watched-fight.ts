import { call, Fight, type Sheet } from "@houserule/engine";
import { Cell } from "../../exact/cells.ts";
import type { OddsExplorer } from "../../exact/explorer.ts";
import { Memo } from "../../exact/memo.ts";
import { Search } from "../../exact/search.ts";
import { Surprise } from "../../exact/watch.ts";

/**
 * Whether a fighter is out. Nearly every turn asks this of everyone, and as a cell of its own it
 * spares the turn from depending on everyone's exact health.
 */
export class OutCell extends Cell<boolean> {
  /** The cells that `out when` has been seen to read. */
  readonly inputs: Cell[] = [];
  /** The id of its value, by those of its inputs. */
  memo = new Memo<number>();
  private readonly explorer: OddsExplorer<number>;
  private readonly test: () => boolean;
  private value = false;

  constructor(explorer: OddsExplorer<number>, test: () => boolean) {
    super(
      explorer.watch.ledger,
      () => this.value,
      () => {},
    );
    this.explorer = explorer;
    this.test = test;
  }

  override read(): boolean {
    const { inputs } = this;
    for (let at = 0; at < inputs.length; at++) if (inputs[at]?.written) return this.test();
    return super.read();
  }

  /** Works it out for the table as it is, between two steps. */
  refresh(): void {
    this.value = this.valueOf(this.memo.find() ?? this.learn());
  }

  private learn(): number {
    const { items, reads } = this.explorer.within(new Search(this.explorer, this.test, false));
    if (items[0]?.thrown) throw items[0].thrown;
    const unknown = reads.filter((cell) => !this.inputs.includes(cell));
    this.inputs.push(...unknown);
    if (unknown.length > 0) throw new Surprise();
    const id = this.idOf(items[0]?.result === true);
    this.memo.file(reads, id);
    return id;
  }
}

export class WatchedFight extends Fight {
  outs: readonly OutCell[] = [];

  watch(explorer: OddsExplorer<number>): void {
    this.outs = this.fighters.map(
      (fighter) => new OutCell(explorer, () => call(this.encounter.out, this.table, fighter)),
    );
  }

  override isOut(fighter: Sheet): boolean {
    return this.outs[this.fighters.indexOf(fighter)]?.read() ?? super.isOut(fighter);
  }
}
