import type { Layer, Syntax } from "@houserule/compiler";
import { capital } from "../words/rich.ts";

/** `03-magic_items.rules` is "Magic items". */
export function titleOfPath(path: string): string {
  const name = path.replace(/ \(.*\)$/, "").replace(/^.*[/\\]|\.rules$/gi, "");
  return capital(
    name
      .replace(/^\d+[-_. ]+/, "")
      .replace(/[-_]+/g, " ")
      .trim(),
  );
}

export function headingsOf({ files }: Layer): Syntax.Heading[] {
  return files.flatMap(({ declarations }) => declarations.filter((line) => line.is === "heading"));
}

/** A first heading may only be that of the first chapter, so it must stand alone or echo the name. */
export function titleOf(layer: Layer): string {
  const name = titleOfPath(layer.pack.name);
  const tops = headingsOf(layer).filter(({ level }) => level === 1);
  const echo = tops.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  const [first, second] = tops;
  const isTitle = !second || first?.title.toLowerCase().includes(name.toLowerCase());
  return (echo ?? (isTitle ? first : undefined))?.title || name;
}
