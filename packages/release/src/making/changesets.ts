/** Changesets' files, read and written as its own command does, which works only on a disk. */
import parse from "@changesets/parse";
import {
  type Content,
  decodeText,
  type FileSystem,
  join,
  Mistake,
  namesIn,
} from "@houserule/packs/portable";
import { type Bump, bumps, type Diff, type Summary, summarise } from "@houserule/project/diff";
import { type Consequences, changeCells, realChanges } from "@houserule/project/playtest";
import { asMarkdown, capitalised } from "@houserule/text";
import { contentAt, jsonBytes } from "../copying/text.ts";
import type { Edits } from "../files.ts";
import type { Identity } from "./identity.ts";

export const CHANGESET_FILE = ".changeset/houserule-diff.md";
const CONFIG_FILE = ".changeset/config.json";

/** A pack's folder may be no git repository, and may be private. */
const CONFIG = {
  changelog: "@changesets/cli/changelog",
  commit: false,
  baseBranch: "main",
  privatePackages: { version: true, tag: false },
};

export interface Note {
  readonly bump: Bump;
  readonly summary: string;
}

/** The changesets in a folder that speak of this pack alone, by their path. */
export async function changesetsIn(
  files: FileSystem,
  folder: string,
  name: string,
): Promise<Map<string, Note>> {
  const notes = new Map<string, Note>();
  for (const file of namesIn(files, join(folder, ".changeset")).toSorted()) {
    if (!/^(?!\.|readme\.md$).*\.md$/i.test(file)) continue;
    const path = `.changeset/${file}`;
    const text = await decodeText(files.read(join(folder, path)));
    try {
      const {
        releases: [release, ...others],
        summary,
      } = parse(text.replaceAll("\r\n", "\n"));
      if (release?.name === name && others.length === 0)
        notes.set(path, { bump: release.type, summary });
    } catch {
      const help = `It starts with three lines: ---, "${name}": patch (or minor, or major), and ---.`;
      throw new Mistake("bad-changeset", `${path} is not a changeset.`, help);
    }
  }
  return notes;
}

/** A line for each fight whose odds have plainly changed. */
export function oddsNotes(consequences: Consequences | undefined): string[] {
  return (consequences ? realChanges(consequences) : []).map((each) => {
    const [fight, chances, change] = changeCells(each);
    return asMarkdown(`${fight}: the first side wins ${chances} (${change} points)`);
  });
}

function markdownOf(summary: Summary): string {
  if (typeof summary === "string") return asMarkdown(summary);
  const [title, lines] = [`**${asMarkdown(summary.title)}**`, summary.lines.map(asMarkdown)];
  return lines.length === 1 ? `${title}, ${lines[0]}` : [title, ...lines].join("\n- ");
}

export function notesOn({ changes, wording }: Diff): Note[] {
  return [
    ...bumps.toReversed().flatMap((bump) =>
      summarise(changes.filter((change) => change.bump === bump)).map((summary) => ({
        bump,
        summary: markdownOf(summary),
      })),
    ),
    ...(wording.length > 0
      ? [{ bump: "patch", summary: "Revised the prose or the examples" } as const]
      : []),
  ];
}

export function changesetOf(name: string, diff: Diff, odds: readonly string[]): string | undefined {
  const summaries = [...notesOn(diff).map(({ summary }) => summary), ...odds];
  return summaries.length > 0
    ? `---\n"${name}": ${diff.bump}\n---\n\n${summaries.join("\n\n")}\n`
    : undefined;
}

/** With the settings that changesets' own command cannot do without. */
export function keeping(files: FileSystem, folder: string, changeset: string | undefined): Edits {
  const edits = new Map<string, Content | undefined>([[CHANGESET_FILE, changeset]]);
  const isReady = changeset === undefined || files.stat(join(folder, CONFIG_FILE));
  return isReady ? edits : edits.set(CONFIG_FILE, jsonBytes(CONFIG));
}

/** What the changelog says under a version's heading. */
export function changelogOf(notes: readonly Note[], odds: readonly string[]): string {
  const sections = bumps.toReversed().flatMap((bump) => {
    const lines = notes
      .filter((note) => note.bump === bump)
      .map(({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`);
    const title = capitalised(bump);
    return lines.length > 0 && bump !== "none" ? `### ${title} Changes\n\n${lines.join("\n")}` : [];
  });
  if (odds.length > 0) sections.push(`### Odds\n\n${odds.map((line) => `- ${line}`).join("\n")}`);
  return sections.join("\n\n");
}

/** package.json and CHANGELOG.md with a new version, each in the layout that it was saved in. */
export async function versioned(
  files: FileSystem,
  folder: string,
  { name, version }: Identity,
  changelog: string,
): Promise<Edits> {
  const rewrites = {
    "package.json": (text: string) =>
      `${JSON.stringify({ ...JSON.parse(text), version }, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`,
    "CHANGELOG.md"(text: string) {
      const at = text.search(/^#{1,6}\s+\[?v?\d+\.\d+|(?![\s\S])/m);
      const opening = text.trim() ? text.slice(0, at) : `# ${name}`;
      // Notes on this version may have been begun by hand.
      const [top = "", begun] = /^#+\s+\[?v?([\w.+-]+).*/.exec(text.slice(at)) ?? [];
      const heading = begun === version ? top : "";
      const parts = [
        opening,
        heading || `## ${version}`,
        changelog,
        text.slice(at + heading.length),
      ];
      return `${parts
        .map((part) => part.trim())
        .filter(Boolean)
        .join("\n\n")}\n`;
    },
  };
  const edits = new Map<string, string>();
  for (const [path, rewrite] of Object.entries(rewrites)) {
    const text = await decodeText(contentAt(files, join(folder, path)) ?? "");
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    edits.set(path, rewrite(text.replaceAll("\r\n", "\n")).replaceAll("\n", newline));
  }
  return edits;
}
