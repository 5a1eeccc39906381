/** Made at build time by `plugins/games.ts`. */

declare module "virtual:games" {
  export interface BundledGame {
    readonly folder: string;
    /** The pack's name, as `uses` spells it. */
    readonly name: string;
    readonly version: string;
    readonly title: string;
    readonly blurb: string;
    /** The folders of the games that it is a layer over. */
    readonly over: readonly string[];
    /** The two sides of an even fight, which its starter's first house rule tips. */
    readonly duel?: readonly string[];
    texts(): Promise<readonly (readonly [path: string, text: string])[]>;
  }
  const games: readonly BundledGame[];
  export default games;
}

declare module "virtual:games/built" {
  /** By folder. */
  const built: ReadonlyMap<string, () => Promise<import("@houserule/engine").Game>>;
  export default built;
}
