/** Rules from text, for the contenders that are ours. */
import { compile } from "@houserule/compiler";
import { type Game, play, type Session } from "@houserule/engine";

export function gameOfFiles(name: string, texts: Readonly<Record<string, string>>): Game {
  const files = Object.entries(texts).map(([path, text]) => ({ path, pack: name, text }));
  return compile({ name, files, uses: new Map(), spreadsheets: new Map() }).game();
}

/** The names of a game whose sheets hold nothing but numbers. */
interface Numeric {
  options: object;
  ready: Record<never, never>;
  sheets: Record<
    string,
    { stored: Record<string, number>; fields: Record<string, () => number>; actions: object }
  >;
}

export function playFormulas(text: string): Session<Numeric> {
  return play(gameOfFiles("heroes", { "heroes.rules": text }) as Game<Numeric>);
}
