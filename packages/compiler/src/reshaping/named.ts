/** The pieces that a `remove` line names. */

import type { Declaration, Subject } from "../1-parse/syntax.ts";
import type { Game } from "../3-check/symbols/game.ts";
import { KindSymbol } from "../3-check/symbols/kinds.ts";
import { groupBy } from "../collections.ts";
import { globalOf } from "../editing/written.ts";
import type { Span } from "../source.ts";
import type { Piece } from "./pieces.ts";

export class Named {
  readonly #game: Game;
  readonly #bySymbol = new Map<object, Piece>();
  readonly #bySpan: Map<Span, Piece[]>;

  constructor(game: Game, pieces: readonly Piece[]) {
    this.#game = game;
    this.#bySpan = groupBy(pieces, ({ span }) => span);
    for (const piece of pieces)
      for (const symbol of piece.declares) this.#bySymbol.set(symbol, piece);
  }

  by(subject: Subject): Piece[] {
    return this.#declaring(this.#symbolOf(subject));
  }

  /** What a line of a chapter declares. */
  declaredBy(line: Declaration): Piece[] {
    const at = ({ span }: { readonly span: Span }) => this.#bySpan.get(span) ?? [];
    switch (line.is) {
      case "kind":
      case "sheet":
      case "option":
      case "lookup":
      case "worked":
      case "unit":
        return this.#declaring(globalOf(this.#game, line));
      case "extend": {
        const { name: owner, members } = line.extension;
        return members.flatMap((member) => {
          if (member.is === "effects from") return member.fields.flatMap(at);
          if (member.is === "family") return member.members.flatMap(at);
          const named =
            "name" in member && member.name
              ? this.by({ is: "member", owner, name: member.name })
              : [];
          return named
            .filter(({ parent }) => parent === this.by({ is: "kind", name: owner })[0])
            .concat(at(member));
        });
      }
      case "table":
        return [...line.prose.flatMap(at), ...line.rows.flatMap(at)];
      case "spreadsheet":
        return this.#game.entries
          .filter(({ syntax }) => syntax.importedAt === line.span)
          .flatMap((entry) => this.#declaring(entry));
      case "prose":
        return at(line.text);
      case "entry":
      case "encounter":
      case "example":
        return at(line);
      case "heading":
      case "uses":
      case "change":
      case "change every":
      case "change section":
      case "label":
      case "remove":
      case "rename":
      case "reword":
      case "broken":
        return [];
    }
  }

  #declaring(symbol: object | undefined): Piece[] {
    const piece = symbol && this.#bySymbol.get(symbol);
    return piece ? [piece] : [];
  }

  #symbolOf(subject: Subject): object | undefined {
    const { typeNames, entryNames } = this.#game;
    const { name } = subject;
    if (subject.is === "entry") {
      const kind = typeNames.get(subject.kind);
      const [entry, rival] = entryNames
        .all(name)
        .filter((each) => each.kind.lineage.some((sort) => sort === kind));
      return rival ? undefined : entry;
    }
    if (subject.is !== "member") return globalOf(this.#game, subject);
    const owner = typeNames.get(subject.owner);
    return owner instanceof KindSymbol
      ? (owner.fieldNames.get(name) ?? owner.actionNames.get(name))
      : undefined;
  }
}
