import { type Layer, nameKey, type Syntax } from "@houserule/compiler";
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

/** A first heading may be only that of the first chapter, and then the pack's name has to do. */
export function titleOf(layer: Layer): string {
  const name = titleOfPath(layer.pack.name);
  const tops = headingsOf(layer).filter(({ level }) => level === 1);
  const [first, second] = tops;
  const [, next] = layer.files[0]?.declarations.filter(({ is }) => is !== "uses") ?? [];
  const opensWithProse = next?.is === "prose" && next.span.file === first?.span.file;
  const echoesItsFile =
    first && nameKey(first.title).includes(nameKey(titleOfPath(first.span.file.path)));
  const isTitle = !second || (opensWithProse && !(echoesItsFile && layer.files.length > 1));
  const echo = tops.find(({ title }) => nameKey(title) === nameKey(name));
  const isInitials = /^[b-df-hj-np-tv-xz]{2,5}$/i.test(name);
  return (echo ?? (isTitle ? first : undefined))?.title || (isInitials ? name.toUpperCase() : name);
}
