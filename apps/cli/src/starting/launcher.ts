/**
 * Runs the chunks of the bundle, and keeps the bytecode that V8 makes of them, since making it is
 * much of a short command. Node has this built in only from version 22.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { KeptFiles } from "./kept-files.ts";

const MOST_KEPT = 400;

/** V8 compiles a function when it is first called, so each new command has some to add. */
interface Bytecode {
  readonly commands: readonly string[];
  readonly data: Buffer;
}

interface Chunk {
  readonly exports: object;
  readonly script: Script;
  readonly kept: Bytecode | undefined;
}

export interface Bundle {
  readonly folder: string;
  /** A hash of all its chunks. V8 itself compares no more than their lengths. */
  readonly build: string;
  readonly precompiled: string;
  /** Loads whatever is no chunk. */
  readonly require: (specifier: string) => unknown;
}

export class Launcher {
  private readonly bundle: Bundle;
  private readonly files: KeptFiles;
  private readonly chunks = new Map<string, Chunk>();

  constructor(bundle: Bundle) {
    this.bundle = bundle;
    this.files = new KeptFiles("bytecode", MOST_KEPT, bundle.precompiled);
  }

  readonly require = (specifier: string): unknown => {
    if (!specifier.startsWith("./")) return this.bundle.require(specifier);
    const name = specifier.slice("./".length);
    return (this.chunks.get(name) ?? this.load(name)).exports;
  };

  /** To be called once the command has run. */
  keepBytecode(command: string): void {
    const stale = [...this.chunks].filter(([, { kept }]) => !kept?.commands.includes(command));
    if (stale.length === 0) return;
    this.files.write(() =>
      stale.map(([name, { script, kept }]) => {
        const made = script.createCachedData();
        // In a long run, V8 drops the bytecode of what it has not called for a while.
        const data = kept && kept.data.length > made.length ? kept.data : made;
        const commands = [...(kept?.commands ?? []), command];
        return [this.keyOf(name), packed({ commands, data })];
      }),
    );
  }

  private load(name: string): Chunk {
    const { folder } = this.bundle;
    const filename = join(folder, name);
    const kept = this.files.read(this.keyOf(name), unpacked);
    const script = new Script(
      `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`,
      { filename, ...(kept && { cachedData: kept.data }) },
    );
    const chunk = { exports: {}, script, kept: script.cachedDataRejected ? undefined : kept };
    this.chunks.set(name, chunk);
    const require = Object.assign(
      (specifier: string) => this.require(specifier),
      this.bundle.require,
    );
    script.runInThisContext()(chunk.exports, require, chunk, filename, folder);
    return chunk;
  }

  private keyOf(name: string): string {
    return [this.bundle.build.slice(0, 16), process.version, process.arch, name].join("-");
  }
}

/** V8 would crash on damaged bytecode, so the first line starts with a checksum. */
function packed({ commands, data }: Bytecode): Buffer {
  return Buffer.concat([Buffer.from(`${[crc32(data), ...commands].join(" ")}\n`), data]);
}

function unpacked(bytes: Buffer): Bytecode {
  const end = bytes.indexOf("\n");
  const [checksum, ...commands] = bytes.toString("utf8", 0, end).split(" ");
  const data = bytes.subarray(end + 1);
  if (checksum !== String(crc32(data))) throw new Error("This bytecode is damaged.");
  return { commands, data };
}
