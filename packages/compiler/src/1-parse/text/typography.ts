import { foldName } from "@houserule/engine";
import type { SourceFile } from "../../source.ts";

const TYPOGRAPHY =
  /[\u00a0\u00d7\u00f7\u02bc\u2000-\u200b\u2010-\u2013\u2018\u2019\u201c-\u201e\u202f\u2212\u3000\ufeff]/g;

function plainCharacter(character: string): string {
  if ("‘’ʼ".includes(character)) return "'";
  if ("“”„".includes(character)) return '"';
  if ("‐‑‒–−".includes(character)) return "-";
  if (character === "×") return "*";
  return character === "÷" ? "/" : " ";
}

/** Undoes a word processor's work, one character for one, so that offsets carry over. */
export function plain(text: string): string {
  return text.replace(TYPOGRAPHY, plainCharacter);
}

export interface Source {
  readonly file: SourceFile;
  /** `plain(file.text)`. */
  readonly text: string;
}

const plainTexts = new WeakMap<SourceFile, string>();

export function sourceOf(file: SourceFile): Source {
  let text = plainTexts.get(file);
  if (text === undefined) {
    text = plain(file.text);
    plainTexts.set(file, text);
  }
  return { file, text };
}

const UNTIDY = /[^ -~]|^ | $| {2}/;

/** A name as it is shown: plain typography and single spaces. */
export function nameText(text: string): string {
  return UNTIDY.test(text) ? plain(text).trim().replace(/\s+/g, " ").normalize() : text;
}

/** What names are compared by. */
export function nameKey(text: string): string {
  return UNTIDY.test(text) ? foldName(plain(text)) : text.toLowerCase();
}
