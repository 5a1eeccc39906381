/** What must follow when a sheet arrives, goes or changes sides. */

import { array, quote, record } from "../code/text.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { TABLE } from "../scope.ts";
import { GLOBALS_MODULE } from "./globals.ts";
import { emitFallingTops } from "./storage.ts";

/** Returns the engine's description, if anything must. It is for last, when all rules have been seen. */
export function defineCompany(
  emitter: Emitter,
  { social, caches }: Dependencies,
): string | undefined {
  if (social.size === 0 && emitter.gathered.size === 0) return undefined;
  const nodes = [...social];
  const body = emitFallingTops(
    emitter,
    undefined,
    nodes.map((node) => ({ node, foreign: true })),
  );
  const dropPools = { name: "$_dropPools", parameters: [TABLE], returns: "void", body };
  return record({
    sheets: array([...emitter.gathered].map(({ name }) => quote(name))),
    epochs: array(nodes.flatMap((node) => caches.get(node)?.epoch?.place ?? [])),
    dropPools: body.length > 0 ? emitter.define(GLOBALS_MODULE, dropPools) : undefined,
  });
}
