import {
  type Compilation,
  type Entry,
  type Expression,
  type Field,
  groupBy,
  isName,
  type Kind,
  type Named,
  nameKey,
  type Span,
  type Syntax,
  type Type,
} from "@houserule/compiler";
import { remembered } from "@houserule/text";
import { withEarlierInPlace } from "./earlier-bodies.ts";
import type { Renames } from "./renames.ts";

/** One of the two games, read so that the same rule gives the same text in both. */
export class Version {
  readonly compilation: Compilation;
  private readonly renames: Renames;
  private readonly references: ReadonlyMap<Span, readonly { readonly target: Named }[]>;
  private readonly values = new Map<Field, Map<Kind | Entry, Expression>>();

  constructor(compilation: Compilation, renames: Renames = new Map()) {
    this.compilation = compilation;
    this.renames = renames;
    const references = compilation.checked
      .allReferences()
      .flatMap(({ span, target }) => ("formerNames" in target ? { span, target } : []));
    this.references = groupBy(references, ({ span }) => span);
  }

  /** What a thing is known by in both versions. */
  keyOf(thing: Named): string {
    return this.renames.get(thing) ?? nameKey(thing.name);
  }

  /** What a kind or entry itself gives a field. */
  valueOf(field: Field, owner: Kind | Entry): Expression | undefined {
    const byOwner = () => new Map(field.definitions.map((each) => [each.owner, each.body]));
    return remembered(this.values, field, byOwner).get(owner);
  }

  /** The same for syntax that differs only in layout, case, brackets, other names and `as before`. */
  shapeOf(syntax: unknown): string {
    return JSON.stringify(syntax ?? null, (property, node: unknown) => {
      if (property === "span" || property === "digits") return undefined;
      const inner = unwrapped(node);
      // `new hero` may be a copy where `new Hero` is a blank sheet.
      if (isNew(inner)) return { ...inner, isDeclared: this.references.has(inner.name.span) };
      if (isName(inner)) return this.shapeOfName(inner);
      return areStatements(inner) ? withEarlierInPlace(inner) : inner;
    });
  }

  shapeOfType(type: Type): string {
    if ("of" in type) return `${type.is} ${this.shapeOfType(type.of)}`;
    const named = "kind" in type ? type.kind : "unit" in type ? type.unit : undefined;
    const sort = "counted" in type && type.counted ? "counts" : type.is;
    return `${sort} ${named ? this.keyOf(named) : ""}`;
  }

  private shapeOfName({ key, span, pattern }: Syntax.Name): unknown {
    if (pattern) return [nameKey(pattern.before), pattern.hole, nameKey(pattern.after)];
    const meant = this.references.get(span)?.find(({ target }) => namesOf(target).includes(key));
    return meant ? this.keyOf(meant.target) : key;
  }
}

/** All the names that a thing answers to, but for its own. */
export function otherNamesOf(thing: Named): string[] {
  const plural = "plural" in thing ? [String(thing.plural)] : [];
  return [...new Set([...plural, ...thing.aliases, ...thing.formerNames])];
}

export function namesOf(thing: Named): string[] {
  return [thing.name, ...otherNamesOf(thing)].map(nameKey);
}

function isNew(node: unknown): node is { readonly name: Syntax.Name } {
  return node instanceof Object && "is" in node && node.is === "new" && "name" in node;
}

function unwrapped(node: unknown): unknown {
  if (!(node instanceof Object && "is" in node)) return node;
  const formula = node as Syntax.Formula;
  // A message that follows a rename is the same rule.
  if ("written" in node) return node.written;
  if (formula.is === "brackets") return unwrapped(formula.inner);
  if (formula.is !== "as before" || formula.earlier === undefined) return node;
  const { earlier } = formula;
  return unwrapped("is" in earlier ? earlier : (earlier.formula ?? earlier.text));
}

function areStatements(node: unknown): node is Syntax.Statement[] {
  const isStatement = (item: unknown) =>
    item instanceof Object && ("body" in item || ("is" in item && item.is === "do"));
  return Array.isArray(node) && !node.includes(undefined) && node.some(isStatement);
}
