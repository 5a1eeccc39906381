/** Every name in a game's text, with what it stands for. */

import {
  type Compilation,
  compile,
  packsIn,
  parseFile,
  type Span,
  type Syntax,
  textOf,
} from "@houserule/compiler";
import { NamedSymbol, type Reference, type Symbols } from "@houserule/compiler/editing";
import { oncePer, remembered } from "@houserule/text";
import { answersIn } from "./answers.ts";
import { echoesIn } from "./echoes.ts";
import { occurrencesInHeads } from "./heads.ts";
import {
  type AnySymbol,
  firstNameOf,
  homeOf,
  identityOf,
  type Occurrence,
  type Subject,
} from "./subject.ts";

export function allSymbols(symbols: Symbols): AnySymbol[] {
  const { units, options, functions, lookups, kinds, entries, encounters } = symbols;
  const members = [...kinds, ...encounters.map(({ state }) => state)].flatMap(
    ({ fields, actions }) => [...fields, ...actions],
  );
  return [...units, ...options, ...functions, ...lookups, ...kinds, ...members, ...entries];
}

export class NameIndex {
  /** Checked in full, even where the one that was given is not. */
  readonly compilation: Compilation;
  readonly symbols: Symbols;
  /** The answers after `choices` that several things are called, of which only play can pick one. */
  readonly unclearAnswers: Syntax.Name[] = [];
  /** Those of the packs under it, each as a game of its own, if it takes them in. */
  readonly under: readonly NameIndex[];
  readonly #heads: readonly Occurrence[];
  readonly #byPath = new Map<string, Occurrence[]>();
  readonly #ordered = new Map<string, Occurrence[]>();

  constructor(given: Compilation, under?: readonly NameIndex[]) {
    const { compilation, symbols } = checkedInFull(given);
    this.compilation = compilation;
    this.symbols = symbols;
    this.under = under ?? [];
    for (const symbol of allSymbols(symbols)) this.#declare(symbol);
    for (const { name } of symbols.words.spellings)
      this.#add(name.span, { is: "word", name: name.text }, true);
    const { checked, examples, pack } = compilation;
    const lower = () =>
      under?.map((each) => each.symbols) ?? packsIn(pack).slice(1).map(symbolsOfPack);
    // The layers no longer have a `remove … with all that needs it`.
    const declarations = packsIn(pack)
      .toReversed()
      .flatMap(({ files }) => files)
      .flatMap((file) => parseFile(file).declarations);
    this.#heads = occurrencesInHeads(symbols, declarations, lower);
    for (const { span, subject, declares } of this.#heads) this.#add(span, subject, declares);
    this.#refer(checked.references);
    for (const [place, { declaration }] of symbols.layered.examples.entries()) {
      const references = examples[place]?.references ?? [];
      this.#refer(references);
      for (const { name, meanings } of answersIn(declaration, references, symbols)) {
        const [meaning, rival] = meanings;
        if (rival) this.unclearAnswers.push(name);
        else if (meaning) this.#add(name.span, meaning, false);
      }
    }
    if (under === undefined) return;
    const known = [this, ...under].flatMap((each) => [...each.#byPath.values()].flat());
    const echoes = echoesIn(declarations, [symbols, ...lower()], known);
    this.#byPath.clear();
    for (const { span, subject, declares } of [...known, ...echoes])
      this.#add(span, subject, declares);
  }

  /** In the order of the text. A name that stands for several things comes once for each. */
  inFile(path: string): readonly Occurrence[] {
    return remembered(this.#ordered, path, () => {
      const all = this.#byPath.get(path)?.sort((a, b) => a.span.start - b.span.start) ?? [];
      const distinct: Occurrence[] = [];
      for (const each of all) if (!repeats(each, distinct)) distinct.push(each);
      return distinct;
    });
  }

  /** Those of the innermost name that touches the offset. */
  at(path: string, offset: number): Occurrence[] {
    const around = this.inFile(path).filter(
      ({ span }) => span.start <= offset && offset <= span.end,
    );
    return around.filter(({ span }) => span.start === around.at(-1)?.span.start);
  }

  of(subjects: readonly Subject[]): Occurrence[] {
    const identities = new Set(subjects.map(identityOf));
    const sorts = new Set(subjects.map(({ is }) => is));
    return [...this.#byPath.keys()]
      .sort()
      .flatMap((path) => this.inFile(path))
      .filter(({ subject }) => sorts.has(subject.is) && identities.has(identityOf(subject)));
  }

  /** Where it was first declared, in the lowest pack that does so. */
  declarationOf(subject: Subject): Span | undefined {
    const { layers } = this.symbols.layered;
    const height = ({ file }: Span) => layers.findIndex(({ pack }) => pack.name === file.pack);
    const isAlias = (span: Span) =>
      subject instanceof NamedSymbol &&
      subject.syntax.aliases.some((alias: Syntax.Name) => alias.span === span);
    const spans = this.of([subject]).flatMap(({ span, declares }) => (declares ? span : []));
    return spans.filter((span) => !isAlias(span)).sort((a, b) => height(a) - height(b))[0];
  }

  /** The lines by which packs other than its own change, rename or remove it. */
  changesTo(subject: Subject): Span[] {
    const [identity, home] = [identityOf(subject), this.declarationOf(subject)?.file.pack];
    const lines = this.#heads.flatMap(({ span, subject, changes }) =>
      changes && span.file.pack !== home && identityOf(subject) === identity ? changes : [],
    );
    return [...new Set(lines)];
  }

  #declare(symbol: AnySymbol): void {
    const { name, aliases } = symbol.syntax;
    // After a `change`, a member's own line is the changed one, so its heads say which declares it.
    const isPlainMember = "owner" in symbol && !symbol.lines[0]?.member.binding;
    const names = isPlainMember ? aliases : [firstNameOf(symbol), name, ...aliases];
    for (const { span } of names) this.#add(span, symbol, true);
    if ("parameters" in symbol)
      for (const parameter of symbol.parameters) this.#add(parameter.span, parameter, true);
  }

  #refer(references: Iterable<Reference>): void {
    for (const { span, target } of references) {
      const home = target.is === "local" ? homeOf(target) : undefined;
      if (home && isSpelt(home, target.name)) this.#add(home, target, true);
      this.#add(span, target, false);
    }
  }

  #add(span: Span, subject: Subject, declares: boolean): void {
    if (span.file.pack === "") return;
    remembered(this.#byPath, span.file.path, () => []).push({ span, subject, declares });
  }
}

/** Such as `outcome`, some locals are declared by no words of their own. */
function isSpelt(span: Span, name: string): boolean {
  return textOf(span).replace(/[[\]\s]/g, "").length === name.replace(/\s/g, "").length;
}

function repeats({ span, subject }: Occurrence, earlier: readonly Occurrence[]): boolean {
  for (let place = earlier.length - 1; earlier[place]?.span.start === span.start; place--) {
    const other = earlier[place]?.subject;
    if (other === subject || (other && identityOf(other) === identityOf(subject))) return true;
  }
  return false;
}

function symbolsOfPack(pack: Compilation["pack"]): Symbols {
  return checkedInFull(compile(pack)).symbols;
}

function checkedInFull(compilation: Compilation): { compilation: Compilation; symbols: Symbols } {
  const { symbols } = compilation.checked;
  return symbols ? { compilation, symbols } : checkedInFull(compile(compilation.pack));
}

export const namesOf = oncePer((compilation: Compilation) => new NameIndex(compilation));

/** Also those in the lines that are replaced or removed, for which each pack must be compiled. */
export const allNamesOf = oncePer((compilation: Compilation) => {
  const under = packsIn(compilation.pack).slice(1);
  return new NameIndex(
    compilation,
    under.map((pack) => new NameIndex(compile(pack))),
  );
});
