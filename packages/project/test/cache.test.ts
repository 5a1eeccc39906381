import { deserialize, serialize } from "node:v8";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { expect, test } from "vitest";
import { Build } from "../src/index.ts";

test.for(["", 'change section "Arms"\n  new > More.'])(
  "a cache says nothing of where the rules lay, with the house rules %j",
  async (house) => {
    const kept = new Map();
    const cache = {
      read: (what) => kept.get(what) && deserialize(kept.get(what)),
      write: (what, result) => kept.set(what, serialize(result)),
    };
    async function compiledIn(folder) {
      const files = memoryFiles([
        [`${folder}/base/base.rules`, "# Arms\n> Sharp.\nkind Arm"],
        [`${folder}/house/house.rules`, `uses "../base"\n${house}`],
      ]);
      const pack = await loadPackFrom(files, "./house", { from: folder });
      return new Build(pack, { cacheOf: async () => cache }).compilation();
    }

    await compiledIn("/private");
    expect([...kept.keys()]).toContain("layered");
    expect([...kept].filter(([, bytes]) => bytes.includes("private"))).toEqual([]);
    const { layers, reading } = (await compiledIn("/moved")).layered;
    for (const stack of [layers, reading])
      expect(stack.map(({ pack }) => pack.folder)).toEqual(["/moved/base", "/moved/house"]);
  },
);
