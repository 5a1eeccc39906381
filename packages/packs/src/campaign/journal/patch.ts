/** What a command did to one file, in a form that can be applied again or taken back. */
import { applyPatch, reversePatch, type StructuredPatch, structuredPatch } from "diff";
import { splitComment } from "../stored/outline.ts";
import type { Patch } from "./shapes.ts";

type Hunk = Patch["hunks"][number];

function plain(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** Tells whether a file has been edited, whatever git has done to its line endings. */
export function fingerprint(text: string | undefined): string | null {
  if (text === undefined) return null;
  const source = plain(text);
  let [low, high] = [0x811c9dc5, source.length];
  for (let at = 0; at < source.length; at++) {
    low = Math.imul(low ^ source.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/** For each line, the last heading before it. */
function headingsOver(lines: readonly string[]): string[] {
  let heading = "";
  return lines.map((line) => {
    const over = heading;
    if (/^[^\s/#>]/.test(line)) [heading] = splitComment(line);
    return over;
  });
}

export function patchBetween(
  before: string | undefined,
  after: string | undefined,
  context = 0,
): Patch {
  const old = plain(before ?? "");
  const { hunks } = structuredPatch("", "", old, plain(after ?? ""), "", "", { context });
  const headings = headingsOver(old.split("\n"));
  return {
    before: fingerprint(before),
    after: fingerprint(after),
    hunks: hunks.map((hunk) => ({ ...hunk, under: headings[hunk.oldStart - 1] ?? "" })),
  };
}

function whole(hunks: Hunk[]): StructuredPatch {
  return { oldFileName: "", newFileName: "", oldHeader: "", newHeader: "", hunks };
}

export function reversed({ before, after, hunks }: Patch): Patch {
  const back = reversePatch(whole(hunks)).hunks;
  return {
    before: after,
    after: before,
    hunks: back.map((hunk, place) => ({ ...hunk, under: hunks[place]?.under })),
  };
}

/**
 * The file afterwards: undefined where it is gone, and false where it has been edited so that the
 * patch no longer fits. Edits to other lines are no obstacle, and are kept.
 */
export function patched(text: string | undefined, patch: Patch): string | undefined | false {
  const source = plain(text ?? "");
  const hunks = fingerprint(text) === patch.before ? patch.hunks : relocated(source, patch);
  if (!hunks) return false;
  if (patch.after === null) return undefined;
  const result = applyPatch(source, whole(hunks));
  return result !== false && text?.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result;
}

/** Each hunk at the one place in its own block where its lines stand now. Other sheets have such lines too. */
function relocated(text: string, { before, after, hunks }: Patch): Hunk[] | undefined {
  if (before === null || after === null) return undefined;
  const lines = text.split("\n");
  const headings = headingsOver(lines);
  const moved = hunks.flatMap((hunk) => {
    const old = hunk.lines.filter((line) => /^[- ]/.test(line)).map((line) => line.slice(1));
    const places = [...lines.keys()].filter(
      (at) =>
        old.length > 0 &&
        old.every((line, more) => lines[at + more] === line) &&
        (/^\S/.test(old[0] ?? "") || headings[at] === hunk.under),
    );
    return places.length === 1 ? places.map((at) => ({ ...hunk, oldStart: at + 1 })) : [];
  });
  return moved.length === hunks.length ? moved.sort((a, b) => a.oldStart - b.oldStart) : undefined;
}
