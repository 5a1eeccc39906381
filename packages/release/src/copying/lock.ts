/** The lock, which says where each of a campaign's copies came from and what it held. */

import { bytesOf, decodeText, Mistake } from "@houserule/packs/portable";
import { sha256 } from "@noble/hashes/sha2.js";
import { strFromU8 } from "fflate";
import { type Copy, inCampaign } from "./copy.ts";
import { checkName } from "./names.ts";
import { isCompanion, jsonBytes } from "./text.ts";

export const LOCK = "packs/lock.json";
const LOCK_FORMAT = 1;

export interface Provenance {
  /** Where to look for a newer one, as it would be typed in the campaign's folder. */
  readonly from: string;
  /** The same with the commit, for git. */
  readonly resolved?: string | undefined;
  /** For a name. Early locks do not have it. */
  readonly registry?: string | undefined;
}

export interface Locked extends Provenance {
  readonly version?: string | undefined;
  readonly integrity: string;
}

export type Lock = ReadonlyMap<string, Locked>;

export async function lockIn(bytes: Uint8Array | undefined): Promise<Lock> {
  if (bytes === undefined) return new Map();
  const refusal = (why: string, help: string) => new Mistake("bad-lock", `${LOCK} ${why}.`, help);
  const damaged = refusal(
    "is damaged",
    "Restore it from a copy, or delete it: the packs themselves are not affected.",
  );
  let content: { format?: number; packs?: Record<string, Locked> };
  try {
    content = Object(JSON.parse(await decodeText(bytes)));
  } catch {
    throw damaged;
  }
  if (Number(content.format) > LOCK_FORMAT)
    throw refusal("is from a newer Houserule", "Upgrade Houserule.");
  const packs = Object.entries(content.packs ?? {});
  const isWhole = ({ from, version = "", resolved = "", registry = "" }: Locked) =>
    [from, version, resolved, registry].every((value) => typeof value === "string");
  if (!packs.every(([, locked]) => isWhole(Object(locked)))) throw damaged;
  return new Map(packs.map(([name, locked]) => [checkName(name), locked]));
}

export function lockBytes(lock: Lock): Uint8Array {
  const packs = Object.fromEntries([...lock].sort(([a], [b]) => (a < b ? -1 : 1)));
  return jsonBytes({ format: LOCK_FORMAT, packs });
}

/** The files that put some packs into a campaign: their copies, and the lock with them in it. */
export function installing(
  packs: readonly (Copy & Provenance)[],
  lock: Lock = new Map(),
): [path: string, content: Uint8Array][] {
  const added = packs.map((pack): [string, Locked] => {
    const { name, version, from, resolved, registry } = pack;
    return [name, { version, from, resolved, registry, integrity: integrityOf(pack) }];
  });
  return [...inCampaign(packs), [LOCK, lockBytes(new Map([...lock, ...added]))]];
}

/** Of the rules and what they read, alone. */
export function integrityOf({ files }: Copy): string {
  const hash = sha256.create();
  for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (path !== "package.json" && !isCompanion(path))
      hash.update(bytesOf(JSON.stringify([path, comparable(bytes)])));
  }
  return `sha256-${btoa(String.fromCharCode(...hash.digest()))}`;
}

/** The same for the same file, whatever git has done to its line endings. */
export function comparable(bytes: Uint8Array): string {
  return strFromU8(bytes, true).replaceAll("\r\n", "\n");
}
