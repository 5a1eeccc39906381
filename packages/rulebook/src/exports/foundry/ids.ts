import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Links hold a document's id, so it is made of what the document is, never of where it stands. */
export class Ids {
  readonly #uses = new Map<string, number>();

  of(identity: string): string {
    const uses = (this.#uses.get(identity) ?? 0) + 1;
    this.#uses.set(identity, uses);
    return bytesToHex(sha256(utf8ToBytes(`${identity}\n${uses}`))).slice(0, 16);
  }
}

/** Foundry runs `[[/roll …]]` and follows `@UUID[…]` in any text, but not across a word joiner. */
export function defuse(text: string): string {
  return text.replace(/\[(?=\[)|[@&](?=\w+\[)/g, "$&\u2060");
}

/** What every document has. Its other fields are for Foundry alone to read. */
export interface Stored {
  readonly _stats: { readonly coreVersion: string };
  readonly _id: string;
  readonly _key: string;
  readonly [field: string]: unknown;
}

/** Foundry migrates a document from the version that it states: here the first stable build of v13. */
export function stored(collection: string, id: string, parent?: string): Stored {
  const _key = `!${collection}!${parent ? `${parent}.` : ""}${id}`;
  return { _stats: { coreVersion: "13.341" }, _id: id, _key };
}
