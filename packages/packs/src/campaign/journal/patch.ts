/** What a command did to one file, in a form that can be applied again or taken back. */
import { applyPatch, reversePatch, type StructuredPatch, structuredPatch } from "diff";

export interface Patch {
  /** Fingerprints of the file; null where there is none. */
  readonly before: string | null;
  readonly after: string | null;
  readonly hunks: StructuredPatch["hunks"];
}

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

export function patchBetween(before: string | undefined, after: string | undefined): Patch {
  const { hunks } = structuredPatch("", "", plain(before ?? ""), plain(after ?? ""), "", "", {
    context: 0,
  });
  return { before: fingerprint(before), after: fingerprint(after), hunks };
}

function whole({ hunks }: Patch): StructuredPatch {
  return { oldFileName: "", newFileName: "", oldHeader: "", newHeader: "", hunks };
}

export function reversed(patch: Patch): Patch {
  return { before: patch.after, after: patch.before, hunks: reversePatch(whole(patch)).hunks };
}

/**
 * The file afterwards: undefined where it is gone, and false where it has been edited so that the
 * patch no longer fits. Edits to other lines are no obstacle, and are kept.
 */
export function patched(text: string | undefined, patch: Patch): string | undefined | false {
  const isExact = fingerprint(text) === patch.before;
  const findsItsPlace =
    patch.before !== null &&
    patch.after !== null &&
    patch.hunks.every(({ oldLines }) => oldLines > 0);
  if (!isExact && (text === undefined || !findsItsPlace)) return false;
  if (patch.after === null) return undefined;
  const result = applyPatch(plain(text ?? ""), whole(patch));
  return result !== false && text?.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result;
}
