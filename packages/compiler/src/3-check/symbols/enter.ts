import type { Name } from "../../1-parse/syntax.ts";
import { withArticle } from "../../diagnostics/messages/check/words.ts";
import { report } from "../scope.ts";
import type { Namespace } from "./namespace.ts";
import type { NamedSymbol } from "./symbol.ts";

interface Settings<T> {
  readonly also?: Name | undefined;
  /** Which others may not share a name with it; by default, all. */
  readonly clashes?: (other: T) => boolean;
  readonly describe?: (other: T) => string;
}

/** Enters a thing under all of its names, and says whether its own name was free. */
export function enter<T extends NamedSymbol & { readonly is: string }>(
  names: Namespace<T>,
  symbol: T,
  { also, clashes, describe }: Settings<T> = {},
): boolean {
  const claim = (name: Name): boolean => {
    const rival = names
      .withKey(name.key)
      .find((other) => other !== symbol && (clashes?.(other) ?? true));
    if (rival === undefined) {
      names.add(name, symbol);
      return true;
    }
    const by = describe?.(rival) ?? withArticle(rival.is);
    const related = rival.span.file.pack
      ? [{ span: rival.span, label: "the other one" }]
      : undefined;
    report(symbol.game.scope, "name-in-use", name.span, { name: name.text, by }, { related });
    return false;
  };
  const { name, aliases, formerNames = [] } = symbol.syntax;
  if (!claim(name)) return false;
  if (also !== undefined) claim(also);
  for (const alias of aliases) claim(alias);
  for (const former of formerNames) names.addFormer(former, symbol);
  return true;
}
