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
  const says = (title: string, { title: heading }: Syntax.Heading) =>
    nameKey(title) === nameKey(heading);
  const tops = headingsOf(layer).filter(({ level }) => level === 1);
  const [first, second] = tops;
  const [, next] = layer.files[0]?.declarations.filter(({ is }) => is !== "uses") ?? [];
  const opensWithProse = next?.is === "prose" && next.span.file === first?.span.file;
  const isTitle =
    first && (!second || (opensWithProse && !says(titleOfPath(first.span.file.path), first)));
  return (
    (tops.find((heading) => says(name, heading)) ?? (isTitle ? first : undefined))?.title || name
  );
}
