import { nameKey, type Span, type Syntax, spellType, textOf } from "@houserule/compiler";
import {
  ActionSymbol,
  type EntrySymbol,
  FieldSymbol,
  type GlobalSymbol,
  NamedSymbol,
  type Reference,
} from "@houserule/compiler/editing";

/** Whatever a name can stand for. */
export type Subject = Reference["target"];

export type AnySymbol = GlobalSymbol | FieldSymbol | ActionSymbol | EntrySymbol;

export interface Occurrence {
  readonly span: Span;
  readonly subject: Subject;
  /** The name is given here, in a declaration, an `also called` or a `rename`. */
  readonly declares: boolean;
  /** The lines by which it is changed, renamed or removed here. */
  readonly changes?: readonly Span[] | undefined;
}

export type Sort = Subject["is"];

/** Where it got its present name. A word has as many such places as there are types that offer it. */
export function homeOf(subject: Subject): Span | undefined {
  if (subject.is === "word") return undefined;
  const span = subject.is === "column" ? subject.lookup.span : subject.span;
  return span.file.pack === "" ? undefined : span;
}

/** The same in every compilation of the same text, and however often a line is checked. */
export function identityOf(subject: Subject): string {
  if (subject instanceof FieldSymbol || subject instanceof ActionSymbol)
    return `${subject.is} ${firstNameOf(subject).key} of ${identityOf(subject.owner)}`;
  const span = subject instanceof NamedSymbol ? firstNameOf(subject).span : homeOf(subject);
  const name = subject instanceof NamedSymbol ? firstNameOf(subject).text : subject.name;
  return `${subject.is} ${span?.file.pack} ${span?.file.path} ${span?.start} ${nameKey(name)}`;
}

/** Its name in its declaration, from before any layer renamed it. */
export function firstNameOf({ syntax }: NamedSymbol): Syntax.Name {
  const { name, formerNames = [] } = syntax;
  const declared = formerNames.find(({ name, renamedIn }) => name.span.file.pack !== renamedIn);
  return declared?.name ?? name;
}

function parametersOf(subject: Subject): string {
  const parameters =
    subject.is === "lookup" ? [subject.key] : "parameters" in subject ? subject.parameters : [];
  const listed = parameters.map(({ name, type }) => `${name}: ${spellType(type)}`);
  return listed.length > 0 ? `(${listed.join(", ")})` : "";
}

/** What follows its name in a list of names: `(target: Fighter): number`, or `Weapon`. */
export function detailOf(subject: Subject): string {
  const parameters = parametersOf(subject);
  const typed = (type: string) => (parameters ? `${parameters}: ${type}` : type);
  switch (subject.is) {
    case "entry":
      return subject.kind.name;
    case "action":
      return subject.result ? typed(spellType(subject.result)) : parameters;
    case "lookup":
      return parameters;
    case "column": {
      const column = subject.lookup.columns.find(({ name }) => name === subject.name);
      return column ? spellType(column.type) : "";
    }
    case "field":
    case "function":
    case "option":
    case "local":
      return subject.type.is === "unknown" ? parameters : typed(spellType(subject.type));
    case "unit":
    case "sheet":
    case "kind":
    case "word":
      return subject.is === "word" ? "choice" : subject.is;
  }
}

/** One line, much as its declaration would put it. */
export function signatureOf(subject: Subject): string {
  const detail = detailOf(subject);
  const typed = `${subject.name}${/^$|^\(/.test(detail) ? "" : ": "}${detail}`;
  switch (subject.is) {
    case "entry":
      return `${subject.kind.name}: ${subject.name}`;
    case "kind":
    case "sheet":
      return `${subject.is} ${subject.name}${subject.parent ? ` is a ${subject.parent.name}` : ""}`;
    case "unit":
      return `unit ${subject.name}`;
    case "word":
      return subject.name;
    case "field":
      return `${subject.owner.name}'s ${typed}`;
    case "column":
      return `${subject.lookup.name}'s ${typed}`;
    case "action":
      return `action ${subject.owner.name}'s ${typed}`;
    case "option":
    case "lookup":
      return `${subject.is} ${typed}`;
    case "function":
    case "local":
      return typed;
  }
}

/** With any formulas as they are written, for rules that cannot be run yet. */
export function writtenProse({ syntax }: NamedSymbol): string {
  const lines = syntax.prose.map(({ parts }) =>
    parts.map((part) => (typeof part === "string" ? part : `{${textOf(part.span)}}`)).join(""),
  );
  return lines
    .join("\n")
    .replace(/(?<!\n)\n(?!\n)/g, " ")
    .trim();
}
