/** A checked game cut into the smallest things that can go whole, each with what it names. */
import type { Formula, Member, Name, Statement, Subject, Text } from "../1-parse/syntax.ts";
import type { Bearer, LayeredMember, Taken } from "../2-layer/layered.ts";
import { rewrite } from "../2-layer/rewrite.ts";
import { isName } from "../2-layer/spellings.ts";
import { looseProse, paragraphsOf } from "../3-check/rules/prose.ts";
import type { Game } from "../3-check/symbols/game.ts";
import type { KindSymbol, Owner } from "../3-check/symbols/kinds.ts";
import { type Span, textOf } from "../source.ts";

export interface Piece {
  readonly sort: Taken["sort"];
  readonly what: string;
  readonly span: Span;
  readonly parent: Piece | undefined;
  readonly children: Piece[];
  /** Where the names that it needs are written. */
  readonly text: readonly Span[];
  /** What it needs without naming it. */
  readonly needs: readonly object[];
  /** Symbols, and the names of `let`s. */
  readonly declares: readonly object[];
  /** For what `remove` can name. Anything else is cut out of the text, at `cuts`. */
  readonly subject?: ((nameOf: (thing: Bearer) => Name) => Subject) | undefined;
  readonly cuts: readonly Span[];
  /** Its parent is not itself without it, unless it goes because this field or action does. */
  readonly isEssential?: { readonly unless?: object | undefined } | undefined;
  /** It is only a frame, and goes when nothing in it does anything any more. */
  readonly isFrame?: boolean;
  readonly acts?: boolean;
  /** For the condition of an `if` that has an `else`: the branch that is left without it. */
  readonly leaves?: readonly Statement[];
  /** A line of a family names every entry's field, and needs only its own. */
  readonly binding?: Name | undefined;
  readonly vital?: "the fight" | "character creation" | undefined;
}

type Details = Pick<Piece, "sort" | "what" | "span"> & Partial<Omit<Piece, "parent">>;

const idle: ReadonlySet<Statement["is"]> = new Set(["let", "say", "require", "choose"]);

export class Pieces {
  readonly all: Piece[] = [];
  readonly #game: Game;
  readonly #stated = new Map<
    Member,
    { readonly symbol: object; readonly isFirst: boolean; readonly isAlone: boolean }
  >();

  constructor(game: Game) {
    this.#game = game;
    const { layered, kinds, entries, encounters } = game;
    for (const { fields, actions } of [...kinds, ...encounters.map(({ state }) => state)]) {
      for (const symbol of [...fields, ...actions]) {
        for (const [place, { member }] of symbol.lines.entries()) {
          const isAlone = symbol.lines.length === 1;
          this.#stated.set(member, { symbol, isFirst: place === 0, isAlone });
        }
      }
    }
    this.#addDefinitions();
    for (const owner of [...kinds, ...entries]) this.#addOwner(owner);
    for (const { syntax, sheet, span } of encounters) {
      const what = `encounter of ${sheet.name}`;
      const piece = this.#add(undefined, { sort: "rule", what, span, vital: "the fight" });
      this.#addProse(piece, syntax.prose);
      for (const member of syntax.members) this.#addLine(piece, member);
    }
    for (const { declarations } of layered.reading.flatMap(({ files }) => files)) {
      this.#addProse(undefined, declarations.flatMap(looseProse));
    }
  }

  #add(parent: Piece | undefined, details: Details): Piece {
    const piece = pieceOf(parent, details);
    parent?.children.push(piece);
    this.all.push(piece);
    return piece;
  }

  #addDefinitions(): void {
    const { layered, units, options, functions, lookups } = this.#game;
    for (const symbol of [...units.slice(1), ...options, ...functions, ...lookups]) {
      const { is, name, syntax } = symbol;
      const line =
        symbol.is === "unit"
          ? layered.units.find(({ names }) => names[0] === syntax.name)
          : symbol.syntax;
      if (line === undefined) continue;
      const rows = line.is === "lookup" ? line.rows : [];
      const header = line.is === "lookup" ? line.header.map(({ span }) => span) : [];
      const piece = this.#add(undefined, {
        sort: "definition",
        what: `${is} ${name}`,
        span: line.span,
        text: [
          ...textIn(line),
          ...header,
          ...rows.flatMap(({ cells }) => cells.slice(1).map(({ span }) => span)),
        ],
        declares: [symbol],
        subject: (nameOf) => ({ is, name: nameOf(syntax) }),
      });
      this.#addProse(piece, syntax.prose);
      for (const { span, cells } of rows) {
        const [key] = cells;
        const what = `the row "${key?.text}" of ${piece.what}`;
        this.#add(piece, { sort: "rule", what, span, text: key ? [key.span] : [] });
      }
    }
  }

  #addOwner(owner: Owner): void {
    const { syntax, kind, name } = owner;
    const { span } = syntax;
    const model = owner.is === "entry" && owner.syntax.like?.model;
    const piece = this.#add(
      undefined,
      owner.is === "entry"
        ? {
            sort: "entry",
            what: `${kind.name}: ${name}`,
            span,
            text: [],
            needs: [kind, ...(model ? this.#entriesCalled(model, kind.lineage.at(-1)) : [])],
            declares: [owner],
            subject: (nameOf) => ({ is: "entry", kind: nameOf(kind.syntax), name: nameOf(syntax) }),
          }
        : {
            sort: "kind",
            what: `${owner.is} ${name}`,
            span,
            text: [],
            needs: owner.parent ? [owner.parent] : [],
            declares: [owner],
            subject: (nameOf) => ({ is: owner.is, name: nameOf(syntax) }),
          },
    );
    this.#addProse(piece, syntax.prose);
    for (const member of syntax.members) this.#addLine(piece, member, owner);
  }

  #entriesCalled({ key }: Name, kind: KindSymbol | undefined): object[] {
    return this.#game.entryNames
      .withKey(key)
      .filter((entry) => kind && entry.kind.lineage.includes(kind));
  }

  #addLine(parent: Piece, line: LayeredMember, owner?: Owner): void {
    const { span, binding } = line;
    const home = rootOf(parent).what;
    const family = binding && this.#game.typeNames.get(binding.kind);
    const common = {
      sort: "rule",
      what: `"${firstLineOf(span)}" in ${home}`,
      span,
      text: textIn(line),
      binding: binding?.name,
      needs: family && family.is !== "unit" ? this.#entriesCalled(binding.entry, family) : [],
    } as const;
    switch (line.is) {
      case "stored":
      case "pool":
      case "worked":
      case "value":
      case "action":
        this.#addNamedLine(parent, line, common, owner);
        break;
      case "hook": {
        const isRound = !owner && line.trigger.on === "each";
        const piece = this.#add(parent, {
          ...common,
          isFrame: true,
          isEssential: isRound ? {} : undefined,
        });
        // Upkeep alone makes no fight, once nobody is told to do anything.
        this.#addStatements(piece, line.body, isRound && holdsDo(line.body));
        break;
      }
      case "when":
      case "gate": {
        const text = [line.is === "when" ? line.condition.span : line.field.span];
        // Another gate may replace this one, so it stays even if it is empty.
        const piece = this.#add(parent, { ...common, text, isFrame: line.is === "when" });
        for (const inner of line.members) this.#addLine(piece, inner, owner);
        break;
      }
      case "applies when":
      case "out when":
        this.#add(parent, { ...common, isEssential: {} });
        break;
      case "effects from":
        for (const { span, text } of line.fields) {
          this.#add(parent, { sort: "rule", what: `"effects from ${text}" in ${home}`, span });
        }
        break;
      case "layout":
        // It needs nothing, since whatever has gone drops out of it.
        this.#add(parent, { ...common, text: [] });
        break;
      case "prose":
        this.#addProse(parent, [line.text]);
        break;
      case "modifier":
      case "require":
      case "family":
      case "new":
      case "remove":
      case "broken":
        this.#add(parent, common);
        break;
    }
  }

  /** A field or action where it is declared, or where a sort or an entry states it again. */
  #addNamedLine(parent: Piece, line: LayeredMember & Bearer, common: Details, owner?: Owner): void {
    const stated = this.#stated.get(line);
    const symbol = stated?.symbol;
    const what = `${owner?.name ?? "the encounter"}'s ${line.name.text}`;
    const isDeclaration = stated?.isFirst && owner?.is !== "entry";
    const piece = this.#add(parent, {
      ...common,
      what,
      ...(isDeclaration && symbol
        ? {
            sort: "field",
            declares: [symbol],
            isFrame: stated.isAlone,
            subject:
              owner &&
              ((nameOf) => ({ is: "member", owner: nameOf(owner.syntax), name: nameOf(line) })),
            vital:
              owner?.is === "sheet" && line.name.key === "create"
                ? "character creation"
                : undefined,
          }
        : {
            needs: [...(common.needs ?? []), ...(symbol ? [symbol] : [])],
            isFrame: true,
            isEssential: owner?.is === "entry" ? { unless: symbol } : undefined,
          }),
    });
    if ("prose" in line) this.#addProse(piece, line.prose);
    if (line.is === "action") this.#addStatements(piece, line.body, false);
  }

  #addStatements(parent: Piece, statements: readonly Statement[], onlyDoActs: boolean): void {
    for (const statement of statements) {
      const { is, span } = statement;
      const inner = statementsIn(statement);
      const isFrame = inner.length > 0;
      const what = `"${firstLineOf(span)}" in ${placeOf(parent)}`;
      const piece = this.#add(parent, {
        sort: "statement",
        what,
        span,
        binding: parent.binding,
        declares: Object.values(statement).flatMap((part) => (isName(part) ? part.span : [])),
        isFrame,
        acts: !isFrame && (onlyDoActs ? is === "do" : !idle.has(is)),
      });
      if (statement.is !== "if" || statement.otherwise.length === 0) {
        this.#addStatements(piece, inner, onlyDoActs);
        continue;
      }
      const { condition, body, otherwise } = statement;
      const [lost, leaves] = isDenial(condition) ? [otherwise, body] : [body, otherwise];
      const { binding } = parent;
      const test = this.#add(piece, {
        sort: "statement",
        what,
        span: condition.span,
        binding,
        leaves,
      });
      this.#addStatements(test, lost, onlyDoActs);
      this.#addStatements(piece, leaves, onlyDoActs);
    }
  }

  #addProse(parent: Piece | undefined, lines: readonly Text[]): void {
    for (const paragraph of paragraphsOf(lines)) {
      const text = paragraph.map(({ span }) => span);
      const [span] = text;
      if (span === undefined) continue;
      const words = text.flatMap((line) =>
        textOf(line)
          .replace(/^[^>]*>/, "")
          .trim()
          .split(/\s+/),
      );
      const opening = words.slice(0, 8).join(" ") + (words.length > 8 ? "…" : "");
      this.#add(parent, {
        sort: "paragraph",
        what: `the paragraph "${opening}"`,
        span,
        text,
        cuts: text,
      });
    }
  }
}

export function pieceOf(parent: Piece | undefined, details: Details): Piece {
  const { span } = details;
  return { parent, children: [], text: [span], cuts: [span], needs: [], declares: [], ...details };
}

export function holds(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

/** The smallest piece that a place is in. */
export function pieceAt(pieces: readonly Piece[], place: Span): Piece | undefined {
  return pieces.findLast(({ span, text }) => [span, ...text].some((each) => holds(each, place)));
}

function rootOf(piece: Piece): Piece {
  return piece.parent ? rootOf(piece.parent) : piece;
}

function placeOf(piece: Piece): string {
  if (piece.sort === "statement" && piece.parent) return placeOf(piece.parent);
  return piece.what.startsWith('"') ? rootOf(piece).what : piece.what;
}

function firstLineOf(span: Span): string {
  return (
    textOf(span)
      .split(/[\r\n]/, 1)[0]
      ?.trim() ?? ""
  );
}

function statementsIn(statement: Statement): readonly Statement[] {
  if (statement.is === "do" && statement.call.is === "body before")
    return statement.call.earlier ?? [];
  const body = "body" in statement ? statement.body : [];
  return statement.is === "if" ? [...body, ...statement.otherwise] : body;
}

/** Whether a condition says that something is not so, as it never is once it has gone. */
function isDenial(condition: Formula): boolean {
  if (condition.is === "brackets") return isDenial(condition.inner);
  if (condition.is === "unary") return condition.operator === "not" && !isDenial(condition.operand);
  if (condition.is !== "binary") return false;
  const { operator, left, right } = condition;
  if (operator === "and") return isDenial(left) && isDenial(right);
  if (operator === "or") return isDenial(left) || isDenial(right);
  const isNothing =
    right.is === "none" || right.is === "no" || (right.is === "number" && right.numerator === 0);
  return isNothing
    ? operator === "is" || operator === "<="
    : operator === "is not" || operator === "<";
}

function holdsDo(statements: readonly Statement[]): boolean {
  return statements.some((each) => each.is === "do" || holdsDo(statementsIn(each)));
}

/** A line, and the earlier ones that its `as before` stands for. */
function textIn(line: { readonly span: Span }): Span[] {
  const spans = [line.span];
  rewrite(line, (node, property) => {
    if (property === "earlier" && "span" in node) spans.push((node as { span: Span }).span);
    return property === "body" || property === "members" || property === "rows" ? undefined : node;
  });
  return spans;
}
