/** What a change of packs means for a campaign's own rules: misfits, overrides and examples. */
import { runExamples } from "@houserule/analysis";
import {
  type Compilation,
  cite,
  compile,
  type Diagnostic,
  groupBy,
  positionOf,
  type SourceFile,
  type Span,
  withFiles,
} from "@houserule/compiler";
import type { LoadedPack } from "@houserule/packs/portable";
import {
  type Change,
  type Diff,
  diff,
  partOf,
  subjectOf,
  tellChange,
} from "@houserule/project/diff";
import { ownPacks } from "../installing/installed.ts";

export interface Fitting {
  readonly errors: readonly Diagnostic[];
  /** The game without the house rules that have errors, if that leaves one. It is only for showing. */
  readonly compilation: Compilation | undefined;
}

export function fit(campaign: LoadedPack): Fitting {
  const own = new Set(ownPacks(campaign).map(({ name }) => name));
  const isOwn = ({ file }: Span) => own.has(file.pack) && !file.cells;
  const errorsOf = (compilation: Compilation) =>
    compilation.ruleDiagnostics().filter(({ severity }) => severity === "error");
  let compilation = compile(campaign);
  const errors = errorsOf(compilation);
  // Leaving one rule out may break another that leans on it.
  while (!compilation.runnable) {
    const faulty = errorsOf(compilation).flatMap(
      ({ span, related = [] }) => [span, ...related.map((each) => each.span)].find(isOwn) ?? [],
    );
    const byFile = [...groupBy(faulty, ({ file }) => file)];
    const texts = new Map(byFile.map(([file, spans]) => [file, withoutBlocksAt(file, spans)]));
    if ([...texts].every(([file, text]) => text === file.text))
      return { errors, compilation: undefined };
    const mended = (file: SourceFile) => {
      const text = texts.get(file);
      return text === undefined ? file : { ...file, text };
    };
    compilation = compile(withFiles(compilation.pack, mended));
  }
  return { errors, compilation };
}

/** Empties the declarations that those places are part of, so that other lines keep their numbers. */
function withoutBlocksAt(file: SourceFile, faulty: readonly Span[]): string {
  const lines = file.text.split(/\r\n?|\n/);
  const opens = (line: string) => /^(?!\/\/)[^\s|]/.test(line);
  for (const span of faulty) {
    const at = positionOf(file, span.start).line - 1;
    const start = lines.findLastIndex((line, place) => place <= at && opens(line));
    const end = lines.findIndex((line, place) => place > at && opens(line));
    if (lines[at] !== "" && !/^uses\b/i.test(lines[start] ?? ""))
      lines.fill("", Math.max(start, 0), end < 0 ? undefined : end);
  }
  return lines.join("\n");
}

/** The changes to the packs that house rules use, less those that show in the game as it is played. */
export function overridden(before: LoadedPack, after: LoadedPack, played: Diff): Change[] {
  const usedBy = (campaign: LoadedPack) =>
    new Map(
      ownPacks(campaign)
        .flatMap(({ uses }) => [...uses.values()])
        .flatMap((pack) =>
          "problem" in pack || pack.origin === "path" ? [] : [[pack.name, pack]],
        ),
    );
  const [old, now] = [usedBy(before), usedBy(after)];
  const overrides = ({ text }: SourceFile) => /^(change|remove|rename)\b/im.test(text);
  if (now.size < 2 && !ownPacks(after).some(({ files }) => files.some(overrides))) return [];

  const shown = new Set(played.changes.flatMap(marksOf));
  const hidden = [...now].flatMap(([name, pack]) => {
    const [was, is] = [old.get(name), pack].map((each) => each && compile(each));
    const changes = was?.runnable && is?.runnable ? diff(was, is).changes : [];
    return changes.filter((change) => !marksOf(change).some((mark) => shown.has(mark)));
  });
  return [...new Map(hidden.map((change) => [tellChange(change), change])).values()];
}

/** A change is known by what it is about, or else, under a house rule's `rename`, by where it is written. */
function marksOf(change: Change): string[] {
  const { before, after, isLine } = change;
  const places = [before, after].map((quote) => quote && [quote.span.file.path, quote.span.start]);
  return [[subjectOf(change), partOf(change), isLine && (after ?? before)?.text], places].map(
    (mark) => JSON.stringify([change.change, mark]),
  );
}

export interface FailingExample {
  readonly name: string;
  readonly place: string;
  readonly message: string | undefined;
}

export function newlyFailing(before: Compilation, after: Compilation): FailingExample[] {
  const [old = [], now = []] = [before, after].map((each) =>
    runExamples(
      each.game(),
      each.examples.filter(({ inherited }) => !inherited),
    ).results.filter(({ outcome }) => outcome === "failed"),
  );
  const known = new Set(old.map(({ example }) => cite(example.span)));
  return now
    .filter(({ example }) => !known.has(cite(example.span)))
    .map(({ example, failure }) => ({
      name: example.title,
      place: cite(example.span),
      message: (failure ?? example.diagnostics[0])?.message,
    }));
}
