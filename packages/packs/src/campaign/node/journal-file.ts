/** The journal on disk: one entry a line, only ever added to. */
import {
  closeSync,
  fsyncSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import type { JournalEntry } from "../journal/entry.ts";
import { entryIn, isStump } from "../journal/texts.ts";

const NEWLINE = 10;
const CHUNK = 1 << 16;

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function bytesOf(path: string, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  const file = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  } finally {
    closeSync(file);
  }
}

/** Each line before `end`, the last first, with the offset at which it starts. */
function* linesBackwards(path: string, end: number): Generator<{ start: number; text: string }> {
  let [start, held]: [number, Buffer] = [end, Buffer.alloc(0)];
  while (start > 0 || held.length > 0) {
    const cut = held.lastIndexOf(NEWLINE);
    if (cut < 0 && start > 0) {
      const from = Math.max(0, start - Math.max(CHUNK, held.length));
      [start, held] = [from, Buffer.concat([bytesOf(path, from, start), held])];
      continue;
    }
    yield { start: start + cut + 1, text: held.toString("utf8", cut + 1) };
    held = held.subarray(0, Math.max(0, cut));
  }
}

function* linesForwards(path: string, end: number): Generator<string> {
  let held: Buffer = Buffer.alloc(0);
  for (let start = 0; start < end; ) {
    const stop = Math.min(end, start + Math.max(CHUNK, held.length));
    [start, held] = [stop, Buffer.concat([held, bytesOf(path, start, stop)])];
    const cut = start === end ? held.length : held.lastIndexOf(NEWLINE);
    if (cut >= 0) yield* held.toString("utf8", 0, cut).split("\n");
    held = held.subarray(cut + 1);
  }
}

/** The journal as it stood when this was made. Nothing is read until it is asked for. */
export class JournalFile {
  readonly path: string;
  readonly size: number;
  /** Where its whole entries end. After that is at most the stump of one that a crash cut short. */
  private readonly end: number;
  private readonly endsInNewline: boolean;

  constructor(path: string) {
    this.path = path;
    this.size = sizeOf(path);
    const [last = { start: 0, text: "" }] = linesBackwards(path, this.size);
    const isWhole = !isStump(last.text);
    this.end = isWhole ? this.size : last.start;
    this.endsInNewline = !isWhole;
  }

  *newestFirst(): Generator<JournalEntry> {
    for (const { start, text } of linesBackwards(this.path, this.end))
      if (text.trim()) yield entryIn(text, () => this.lineAt(start));
  }

  *oldestFirst(): Generator<JournalEntry> {
    let line = 0;
    for (const text of linesForwards(this.path, this.end)) {
      line++;
      if (text.trim()) yield entryIn(text, () => line);
    }
  }

  private lineAt(offset: number): number {
    return bytesOf(this.path, 0, offset).reduce((line, byte) => line + Number(byte === NEWLINE), 1);
  }

  /** Once this returns, the entry is on the disk. If it throws, the journal is as it was. */
  append(entry: JournalEntry): void {
    const file = openSync(this.path, "a");
    try {
      if (this.end < this.size) truncateSync(this.path, this.end);
      writeFileSync(file, this.lineFor(entry));
      fsyncSync(file);
    } catch (thrown) {
      truncateSync(this.path, this.end);
      throw thrown;
    } finally {
      closeSync(file);
    }
  }

  /** All that the file would hold after `append`. */
  bytesWith(entry: JournalEntry): Buffer {
    return Buffer.concat([bytesOf(this.path, 0, this.end), Buffer.from(this.lineFor(entry))]);
  }

  private lineFor(entry: JournalEntry): string {
    return `${this.endsInNewline ? "" : "\n"}${JSON.stringify(entry)}\n`;
  }
}
