/** What sort of lines belong where the cursor is. It goes by wording, as the lines may not parse. */
import { keywords } from "@houserule/compiler";

export type Setting =
  | "top"
  | "kind"
  | "sheet"
  | "entry"
  | "guarded"
  | "encounter"
  | "statements"
  | "example"
  | "example sheet"
  | "grid"
  | "nothing";

const opensAction = /^(?:new )?(?:hidden )?action /i;
const opensHook = (line: string): boolean =>
  new RegExp(`^(?:new )?(?:${keywords().hooks.join("|")})(?: [^:=]*)?$`, "i").test(line);
const opensBlock = /^(?:if|else|for each|repeat)\b/i;
const opensGuard = /^(?:new )?when |\d *:/i;
const opensEntry = /^(?!option |unit )[^:=(]+:/i;

export function settingUnder(heads: readonly string[]): Setting {
  const [head, ...inner] = heads.map((line) => line.replace(/^(?:change|extend) +/i, ""));
  if (head === undefined) return "top";
  if (/^example\b/i.test(head)) {
    const last = inner.at(-1) ?? "";
    return opensEntry.test(last) && !opensBlock.test(last) ? "example sheet" : "example";
  }
  if (inner.some((line) => opensAction.test(line) || opensHook(line))) return "statements";
  if (/^(?:table|lookup) /i.test(head)) return "grid";
  const last = inner.findLast((line) => !/^(?:new )?for each /i.test(line));
  if (last !== undefined) return opensGuard.test(last) ? "guarded" : "nothing";
  const word = /^(kind|sheet|encounter)\b/i.exec(head)?.[1]?.toLowerCase();
  if (word === "kind" || word === "sheet" || word === "encounter") return word;
  return opensEntry.test(head) || /^every /i.test(head) ? "entry" : "nothing";
}
