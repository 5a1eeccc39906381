import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packsIn } from "@houserule/packs/portable";
import {
  composeBook,
  composeHandout,
  exampleChoices,
  handoutPage,
  omissionsOf,
  type PrintSettings,
  papers,
  siteOf,
} from "@houserule/rulebook";
import { counted } from "@houserule/text";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import type { Invocation } from "../invocation.ts";
import { writeOutput } from "../output/folder.ts";
import { baseOf } from "../rules/base.ts";

interface Flags extends PrintSettings {
  readonly out: string;
  readonly title?: string;
  readonly procedures?: boolean;
  readonly changes?: boolean;
  readonly since?: string;
}

export const define: Define = (command, call) =>
  command
    .requiredOption("-o, --out <dir>", "the folder to write into")
    .option("--title <text>", "the title on the cover")
    .addOption(
      new Option("--examples <which>", "the worked examples to print").choices(exampleChoices),
    )
    .option("--procedures", "add an appendix with every rule, step by step")
    .addOption(new Option("--paper <size>", "the paper to print on").choices(papers))
    .option("--changes", "write a one-page handout of what these house rules change")
    .option("--since <pack>", "write the handout, against that pack or earlier version")
    .action((flags: Flags) =>
      flags.changes || flags.since ? writeHandout(call, flags) : writeBook(call, flags),
    );

async function writeBook(
  call: Invocation,
  { out, title, procedures, ...print }: Flags,
): Promise<void> {
  const rules = await call.rules();
  const { options } = await rules.tableSettings();
  const images = (pack: string, written: string) => {
    const path = packsIn(rules.pack)
      .find(({ name }) => name === pack)
      ?.images.get(written);
    return path === undefined ? undefined : readFileSync(path);
  };
  const book = composeBook(await rules.compilation(), { options, title, procedures, images });
  const files = siteOf(book, print);
  await writeOutput(out, files, { name: "book", pack: rules.pack });
  const { failedExamples, lostExamples, missingImages } = book;
  call.answer(
    { out, files: files.map(({ path }) => path), failedExamples, lostExamples, missingImages },
    () => [
      `Wrote ${book.title}, in ${counted(book.chapters.length, "chapter")}.`,
      `  To read:  ${join(out, "index.html")}`,
      `  To print: ${join(out, "print.html")}`,
      ...omissionsOf(book),
      ...(failedExamples.length > 0 ? ['"houserule test" says why an example fails.'] : []),
    ],
  );
}

async function writeHandout(call: Invocation, { out, title, since }: Flags): Promise<void> {
  const rules = await call.rules();
  const now = await rules.compilation();
  const old = await (since ? call.rules(since) : baseOf(rules, "Name one with --since PACK."));
  const handout = composeHandout(await old.compilation(), now, { title });
  const text = handoutPage(handout);
  // Beside a book it is one more page; alone, it is also the page that its folder opens with.
  const paths = existsSync(join(out, "book.css"))
    ? ["changes.html"]
    : ["changes.html", "index.html"];
  const files = paths.map((path) => ({ path, text }));
  await writeOutput(out, files, { name: "handout", pack: rules.pack });
  const changes = handout.changed.length + handout.added.length + handout.removed.length;
  call.answer({ out, files: paths, changes }, () => [
    `Wrote a handout of ${counted(changes, "change")} to ${join(out, "changes.html")}.`,
  ]);
}
