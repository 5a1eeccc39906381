import { textIn } from "@houserule/packs/portable";
import gt from "semver/functions/gt.js";
import valid from "semver/functions/valid.js";
import type { Copy } from "../copying/copy.ts";

/** What a pack's maker has written under one version of its changelog, in Markdown. */
export interface News {
  readonly name: string;
  readonly version: string;
  readonly text: string;
}

const VERSION_HEADING = /^#{1,6}[ \t]+\[?v?(\d+\.\d+\.\d+(?:-[\w.-]+)?).*$/m;

/** Of each version after `since`, as the changelog lists them. */
export function newsSince({ name, files }: Copy, since: string | undefined): News[] {
  const [, changelog] = [...files].find(([path]) => /^changelog\b/i.test(path)) ?? [];
  if (changelog === undefined || since === undefined || !valid(since)) return [];
  const [, ...parts] = textIn(changelog).replaceAll("\r\n", "\n").split(VERSION_HEADING);
  return parts.flatMap((version, at) => {
    const text = parts[at + 1]?.trim();
    return at % 2 === 0 && text && valid(version) && gt(version, since)
      ? { name, version, text }
      : [];
  });
}
