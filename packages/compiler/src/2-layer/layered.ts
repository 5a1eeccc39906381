/**
 * A game with every layer applied: the same syntax, with each thing stated once.
 *
 * Gone by now are `change`, `new`, `remove`, `rename`, tables and spreadsheets (their rows are
 * entries), `like:` (its lines are copied) and field families (each field stands alone).
 * Every line keeps the span at which it was written, and so its pack.
 */
import type {
  Declaration,
  EncounterDeclaration,
  EntryDeclaration,
  ExampleDeclaration,
  KindDeclaration,
  LabelRule,
  LookupDeclaration,
  Member,
  Modifier,
  Name,
  OptionDeclaration,
  ParsedFile,
  Subject,
  Sweep,
  UnitDeclaration,
  WorkedField,
} from "../1-parse/syntax.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Pack, SourceFile, Span } from "../source.ts";

/** A name from before a `rename`. It goes on working wherever nothing new has taken it. */
export interface FormerName {
  readonly name: Name;
  /** The pack that gave it this name, and that which holds the `rename`. */
  readonly givenIn: string;
  readonly renamedIn: string;
}

export type Renamed<T> = T & { readonly formerNames?: readonly FormerName[] };

/** Anything with a name that a `rename` can change. */
export type Bearer = Renamed<{ readonly name: Name }>;

/** In a field made by a family, `name` stands for this entry, in holes and on its own. */
export interface FamilyBinding {
  readonly name: Name;
  readonly kind: Name;
  readonly entry: Name;
}

export type LayeredMember = Renamed<Member> & { readonly binding?: FamilyBinding };

/** Kept so that an explanation can say why a value is no longer what the book says. */
export interface RemovedModifier {
  readonly modifier: Modifier;
  readonly removal: Span;
}

type WithMembers<T> = Renamed<Omit<T, "members">> & {
  readonly members: readonly LayeredMember[];
  readonly removedModifiers?: readonly RemovedModifier[] | undefined;
};

export type LayeredKind = WithMembers<KindDeclaration> & {
  /** Names that a family skips with `except`; a hole that comes to one fails only in play. */
  readonly skippedFields: readonly string[];
};

/** `kind` is the kind's present name. An empty cell gives no member. */
export type LayeredEntry = WithMembers<EntryDeclaration> & {
  /** The `table … from` that brought it in. */
  readonly importedAt?: Span | undefined;
  /** Its `like:`, and the present name of the entry that this means. */
  readonly like?: { readonly span: Span; readonly model: Name } | undefined;
};

export type LayeredEncounter = WithMembers<EncounterDeclaration>;

export interface LayeredExample {
  readonly declaration: ExampleDeclaration;
  /** The headings that it stands under, outermost first. */
  readonly headings: readonly string[];
}

export interface Removed {
  readonly subject: Subject;
  readonly span: Span;
}

export interface Layer {
  readonly pack: Pack;
  readonly files: readonly ParsedFile[];
  /** Its own name and that of every pack under it. */
  readonly sees: ReadonlySet<string>;
  /** Those that it sees only because of an `over`, and so was not written for. */
  readonly overrules: ReadonlySet<string>;
  /** It is nobody's text: it holds the removals that a `with all that needs it` came to. */
  readonly isImplied?: boolean;
}

/** What a layer did to a chapter or section. */
export interface SectionEdit {
  readonly verb: "rewrite" | "add" | "retitle" | "remove";
  readonly span: Span;
  /** The heading as first written. */
  readonly heading: Span;
  readonly what: string;
  /** For a removal: the heading and all that stands under it. */
  readonly lines: readonly Declaration[];
}

/** Something that went along with a removal. */
export interface Taken {
  readonly sort:
    | "entry"
    | "kind"
    | "field"
    | "definition"
    | "rule"
    | "statement"
    | "example"
    | "paragraph";
  /** As in `Spell: Meteor`, or `"do cast(spell)" in Character's turn`. */
  readonly what: string;
  readonly span: Span;
  /** The `remove` line. */
  readonly by: Span;
}

/** A name or word that text written before a `rename` still uses. */
export interface Rewording {
  readonly from: string;
  readonly to: string;
  /** Only with the capitals that it was declared with, since it is an ordinary word too. */
  readonly isExact: boolean;
  /** Then it has no plural: goods are not several of Good. */
  readonly isAdjective?: boolean;
  /** The packs whose text it applies to. */
  readonly packs: ReadonlySet<string>;
}

/** The sheet that a `table … from` has read. */
export interface Imported {
  /** The text between its quotes. */
  readonly path: string;
  readonly file: SourceFile;
}

/** Each list is in an order that depends on neither the order of files nor that of `uses`. */
export interface LayeredGame {
  /** Each comes after those that it uses, so the pack being compiled is last. */
  readonly layers: readonly Layer[];
  /** The same as a reader now finds them: sections changed, and what has been removed left out. */
  readonly reading: readonly Layer[];
  readonly units: readonly Renamed<UnitDeclaration>[];
  readonly options: readonly Renamed<OptionDeclaration>[];
  readonly functions: readonly Renamed<WorkedField>[];
  readonly kinds: readonly LayeredKind[];
  readonly entries: readonly LayeredEntry[];
  readonly lookups: readonly Renamed<LookupDeclaration>[];
  readonly encounters: readonly LayeredEncounter[];
  readonly examples: readonly LayeredExample[];
  readonly imports: readonly Imported[];
  readonly sweeps: readonly Sweep[];
  readonly labelRules: readonly LabelRule[];
  readonly sectionEdits: readonly SectionEdit[];
  readonly taken: readonly Taken[];
  readonly rewordings: readonly Rewording[];
  /** So that a rule which still refers to one can be told who removed it. */
  readonly removed: readonly Removed[];
  /** Keys of names whose declarations are broken. Using one is no further error. */
  readonly broken: ReadonlySet<string>;
  /** A pack or spreadsheet could not be loaded, so any unknown name may be one of its own. */
  readonly incomplete: boolean;
  /** Those of parsing and of layering. */
  readonly diagnostics: readonly Diagnostic[];
}
