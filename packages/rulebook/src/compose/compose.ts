/** The book: each layer's files in order, cut into chapters at their top headings. */
import {
  type Compilation,
  inReadingOrder,
  type Layer,
  type SourceFile,
  type Span,
  type Syntax,
} from "@houserule/compiler";
import type { Block, Book, Card, Chapter, Signpost, Written } from "../book.ts";
import { anchorsIn } from "../places.ts";
import { type Run, runsOf, sectionsOf } from "../runs.ts";
import { Amendments } from "./amendments.ts";
import { blankSheets } from "./blank-sheets.ts";
import { Declarations } from "./declarations.ts";
import { proseBlocks } from "./prose.ts";
import { subjectsOf, writtenAt } from "./signposts.ts";
import { type Settings, Source } from "./source.ts";
import { headingsOf, titleOf, titleOfPath } from "./titles.ts";

const APPENDIX =
  "Every rule step by step, for settling a doubt. “You” is whoever acts or has the thing described. A sum is worked out in full and then rounded down, unless it says otherwise.";

export function composeBook(compilation: Compilation, settings: Settings = {}): Book {
  return composeFrom(new Source(compilation, settings), settings);
}

export function composeFrom(source: Source, { title, procedures }: Settings): Book {
  const { pack, layered } = source.compilation;
  const outline = new Outline(source);
  const declarations = new Declarations(source);
  const amendments = new Amendments(source);
  for (const layer of layered.reading) addLayer(source, layer, outline, declarations, amendments);

  const leftOver = declarations.leftOver();
  if (leftOver.length > 0) outline.open("Other entries").add(leftOver);
  if (procedures) addAppendix(outline, declarations);
  const sheets = blankSheets(source);
  const [lowest, ...houseRules] = layered.reading
    .filter((layer, place) => place === 0 || !source.base.sees.has(layer.pack.name))
    .map(titleOf);
  const isRetitled = source.base.pack.name !== layered.layers[0]?.pack.name;
  const game = isRetitled ? (outline.chapters[0]?.title ?? lowest) : lowest;
  const own = houseRules.pop();
  return {
    title: title ?? own ?? game ?? pack.name,
    subtitle:
      own &&
      `${new Intl.ListFormat("en-GB").format([game ?? "", ...houseRules])}, with house rules`,
    version: pack.version,
    chapters: [...outline.chapters, ...sheets],
    failedExamples: declarations.failedExamples,
    lostExamples: declarations.lostExamples,
    missingImages: [...source.missingImages],
    signposts: outline.signposts,
  };
}

function addAppendix(outline: Outline, declarations: Declarations): void {
  const anchored = new Set(outline.chapters.flatMap(({ blocks }) => blocks.flatMap(anchorsIn)));
  const once = <Part extends Pick<Card, "anchor">>(part: Part): Part =>
    part.anchor && anchored.has(part.anchor) ? { ...part, anchor: undefined } : part;
  outline.open("Procedures", undefined, true).add([{ is: "paragraph", text: [APPENDIX] }]);
  let last: string | undefined;
  for (const { section, blocks } of declarations.appendix()) {
    if (section !== last) outline.heading(section, 3);
    last = section;
    outline.add(
      blocks.map((block) => {
        if (block.is === "list") return { ...block, lines: block.lines.map(once) };
        return block.is === "card" ? once(block) : block;
      }),
    );
  }
}

function addLayer(
  source: Source,
  layer: Layer,
  outline: Outline,
  declarations: Declarations,
  amendments: Amendments,
): void {
  const top = headingsOf(layer).reduce((least, { level }) => Math.min(least, level), Infinity);
  const files = inReadingOrder(layer);
  const { layers } = source.compilation.layered;
  const written = layers.find(({ pack }) => pack.name === layer.pack.name);
  for (const [place, { file, declarations: lines }] of files.entries()) {
    const opening = lines.find(({ is }) => is !== "uses");
    const fileTitle = files.length > 1 ? titleOfPath(file.path) : titleOf(layer);
    if (opening && (opening.is !== "heading" || (place === 0 && opening.level > top))) {
      outline.openWhenNeeded(fileTitle, { file: file.path, line: 1 });
    }
    const ends = endsOf(written?.files.find((each) => each.file === file)?.declarations ?? lines);
    for (const section of sectionsOf(lines)) {
      const [first] = section;
      if (first.is === "heading") {
        const { title, level, span } = first;
        if (level === top) outline.open(title, writtenAt(span));
        else outline.heading(title, level - top + 1);
      }
      const about = {
        file,
        section: first.is === "heading" ? first.title : fileTitle,
        prose: wordsIn(section),
      };
      for (const run of runsOf(section, areOneProse)) {
        const [line] = run;
        if (line.is === "prose") {
          outline.signpost(line.span);
          outline.add(proseIn(source, file, run));
          continue;
        }
        const end = ends.get(line.span) ?? file.text.length;
        const stretch = { ...about, start: line.span.start, end };
        const blocks = declarations.blocksOf(line, stretch);
        outline.add(blocks).add(amendments.at(stretch));
        for (const [span, ids] of subjectsOf(line, blocks)) outline.signpost(span, ids);
      }
    }
  }
}

function areOneProse(line: Syntax.Declaration, last: Syntax.Declaration): boolean {
  return line.is === "prose" && last.is === "prose" && line.span.file === last.span.file;
}

/** Where a house rule has put it into the file, its first paragraph is marked. */
function proseIn(source: Source, file: SourceFile, lines: Run<Syntax.Declaration>): Block[] {
  const [{ span }] = lines;
  const changedBy = source.changersOf({ ...span, file }, [span]);
  const texts = lines.flatMap((line) => (line.is === "prose" ? line.text : []));
  return proseBlocks(source, texts).map((block, at) =>
    at === 0 && block.is === "paragraph" && changedBy.length > 0 ? { ...block, changedBy } : block,
  );
}

/** Where each declaration's lines end, in the file as it was written. */
function endsOf(lines: readonly Syntax.Declaration[]): Map<Span, number | undefined> {
  return new Map(lines.map(({ span }, at) => [span, lines[at + 1]?.span.start]));
}

function wordsIn(section: readonly Syntax.Declaration[]): string {
  const texts = section.flatMap((line) => {
    if (line.is === "extend") return line.extension.prose;
    return line.is === "prose" ? line.text : [];
  });
  return texts
    .flatMap(({ parts }) => parts.filter((part) => typeof part === "string"))
    .join(" ")
    .toLowerCase();
}

class Outline {
  readonly chapters: Chapter[] = [];
  readonly signposts: Signpost[] = [];
  readonly #source: Source;
  #blocks: Block[] = [];
  #sections = 0;
  /** The id of the last heading. */
  #under = "";
  #pending: [title: string, written: Written] | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  open(title: string, written?: Written, isAppendix = false): this {
    this.#blocks = [];
    this.#sections = 0;
    this.#pending = undefined;
    const number = isAppendix ? "A" : String(this.chapters.length + 1);
    const anchor = this.#source.names.anchor(title, "chapter");
    this.#under = anchor.id;
    this.chapters.push({ title, number, anchor, blocks: this.#blocks, isAppendix, written });
    return this;
  }

  /** For what stands before a file's first heading, which may come to nothing. */
  openWhenNeeded(title: string, written: Written): void {
    this.#pending = [title, written];
  }

  heading(title: string, level: number): void {
    if (this.#pending) this.open(...this.#pending);
    const chapter = this.chapters.at(-1);
    const number = level === 2 ? `${chapter?.number}.${++this.#sections}` : undefined;
    const identity = `${chapter?.anchor.identity}/${title.toLowerCase()}`;
    const anchor = this.#source.names.anchor(title, "section", { identity });
    this.add([{ is: "heading", level, title, number, anchor }]);
    this.#under = anchor.id;
  }

  signpost(span: Span, ids: readonly string[] = []): void {
    if (!this.#pending) this.signposts.push({ ...writtenAt(span), ids: [...ids, this.#under] });
  }

  /** Lists of rules that follow each other become one. */
  add(blocks: readonly Block[]): this {
    for (const block of blocks) {
      if (this.#pending) this.open(...this.#pending);
      const last = this.#blocks.at(-1);
      const joins =
        last?.is === "list" &&
        block.is === "list" &&
        last.style === block.style &&
        (block.style === "rules" || block.style === "bullets");
      if (joins) this.#blocks.splice(-1, 1, { ...last, lines: [...last.lines, ...block.lines] });
      else this.#blocks.push(block);
    }
    return this;
  }
}
