import type { Name } from "../../1-parse/syntax.ts";
import { withArticle } from "../../diagnostics/messages/check/words.ts";
import { report } from "../scope.ts";
import type { Namespace } from "./namespace.ts";
import type { NamedSymbol } from "./symbol.ts";

/** Enters a thing under all of its names, and says whether its own name was free. */
export function enter<T extends NamedSymbol & { readonly is: string }>(
  names: Namespace<T>,
  symbol: T,
  plural?: Name,
): boolean {
  const claim = (name: Name): boolean => {
    const rival = names.withKey(name.key).find((other) => other !== symbol);
    if (rival === undefined) {
      names.add(name, symbol);
      return true;
    }
    const by = withArticle(rival.is);
    const related = rival.span.file.pack
      ? [{ span: rival.span, label: "the other one" }]
      : undefined;
    report(symbol.game.scope, "name-in-use", name.span, { name: name.text, by }, { related });
    return false;
  };
  const { name, aliases, formerNames = [] } = symbol.syntax;
  if (!claim(name)) return false;
  if (plural !== undefined) claim(plural);
  for (const alias of aliases) claim(alias);
  for (const former of formerNames) names.addFormer(former, symbol);
  return true;
}
