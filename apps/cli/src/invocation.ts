import { type Project, seedIn } from "@houserule/project";
import type { Command } from "commander";
import { print } from "./terminal/output.ts";
import { warn } from "./warnings.ts";

interface SharedFlags {
  readonly rules?: string;
  readonly option?: readonly string[];
  readonly seed?: string;
}

/** One run of the command: the flags that every command takes, and its way of answering. */
export class Invocation {
  /** Known before the line is parsed, so that a wrong call is answered in JSON too. */
  readonly json: boolean;
  private readonly program: Command;
  private readonly warnings = new Set<string>();
  private picked: number | string | undefined;

  constructor(program: Command, words: readonly string[]) {
    this.program = program;
    this.json = words.includes("--json");
  }

  get flags(): SharedFlags {
    return this.program.opts();
  }

  /** That of `--seed`, if it was given. */
  get fixedSeed(): number | string | undefined {
    const { seed } = this.flags;
    return seed === undefined ? undefined : seedIn(seed);
  }

  /** Or else one picked now, which the command should then say. */
  get seed(): number | string {
    return (this.picked ??= this.fixedSeed ?? Math.floor(Math.random() * 1e9));
  }

  /** The line that says how to get the same dice again; nothing where `--seed` was given. */
  get seedNote(): string[] {
    return this.fixedSeed === undefined ? [`Add --seed ${this.seed} for the same dice again.`] : [];
  }

  /** The rules that `--rules` names, with each `--option`. Nothing is compiled until it is needed. */
  async rules(specifier = this.flags.rules): Promise<Project> {
    const { load, projectOf } = await import("./rules/rules.ts");
    return projectOf(await load(specifier ?? "."), this.flags.option, (warning) =>
      this.json ? this.warnings.add(warning) : warn(warning),
    );
  }

  /** Prints the value under `--json`, and otherwise the lines. */
  answer(value: unknown, lines: () => readonly string[]): void {
    const warned = this.warnings.size > 0 && { ...Object(value), warnings: [...this.warnings] };
    print(this.json ? [JSON.stringify(warned || value)] : lines());
  }

  /** Reports whatever was thrown, and sets the exit code. */
  async fail(thrown: unknown): Promise<void> {
    (await import("./failure.ts")).report(thrown, this.json);
  }
}
