import type { Declaration, KindDeclaration } from "../1-parse/syntax.ts";
import { append } from "../collections.ts";
import type { Context } from "./context.ts";
import type { Layer } from "./layered.ts";

/** A layer's declarations, with the lines of each `extend` appended to its kind or sheet. */
export function withExtensions(context: Context, layer: Layer): readonly Declaration[] {
  const declarations = context.declarationsOf(layer);
  const extensions = new Map<string, KindDeclaration[]>();
  for (const line of declarations) {
    if (line.is === "extend") append(extensions, line.extension.name.key, line.extension);
  }
  if (extensions.size === 0) return declarations;

  const extended = declarations.map((line) => {
    if (!isKind(line)) return line;
    const parts = [line, ...(extensions.get(line.name.key) ?? [])];
    extensions.delete(line.name.key);
    // An extension's prose belongs to its chapter, and not to the kind's description.
    const aliases = parts.flatMap((part) => part.aliases);
    return { ...line, aliases, members: parts.flatMap((part) => part.members) };
  });

  for (const { is, name, members } of [...extensions.values()].flat()) {
    context.excuseFields(members);
    if (context.excuses(name)) continue;
    const declares = (each: Layer) =>
      kindsOf(context, each).some((kind) => kind.name.key === name.key);
    const home = context.layers.find(declares)?.pack.name;
    const own = () => kindsOf(context, layer).map((kind) => kind.name);
    const { guess, extras } = home ? {} : context.suggest(name, own);
    context.report(
      "nothing-to-extend",
      name.span,
      { what: `${is} ${name.text}`, home, guess },
      extras,
    );
  }
  return extended;
}

function isKind(line: Declaration): line is KindDeclaration {
  return line.is === "kind" || line.is === "sheet";
}

function kindsOf(context: Context, layer: Layer): KindDeclaration[] {
  return context.declarationsOf(layer).filter(isKind);
}
