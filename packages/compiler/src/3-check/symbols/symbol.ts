import type { Name, Text } from "../../1-parse/syntax.ts";
import type { FormerName } from "../../2-layer/layered.ts";
import type { Span } from "../../source.ts";
import type { TextExpression } from "../code.ts";
import type { Named } from "../program.ts";
import { checkProse } from "../rules/prose.ts";
import type { Game } from "./game.ts";

export interface NamedSyntax {
  readonly name: Name;
  readonly aliases: readonly Name[];
  readonly prose: readonly Text[];
  readonly formerNames?: readonly FormerName[] | undefined;
}

/** A declared thing. Whatever takes checking to know is a getter, worked out on first use. */
export abstract class NamedSymbol<Syntax extends NamedSyntax = NamedSyntax> implements Named {
  readonly game: Game;
  readonly syntax: Syntax;
  readonly name: string;
  readonly span: Span;

  constructor(game: Game, syntax: Syntax) {
    this.game = game;
    this.syntax = syntax;
    this.name = syntax.name.text;
    this.span = syntax.name.span;
  }

  get aliases(): string[] {
    return this.syntax.aliases.map(({ text }) => text);
  }

  get formerNames(): string[] {
    return this.syntax.formerNames?.map(({ name }) => name.text) ?? [];
  }

  get origin(): string | undefined {
    return this.syntax.formerNames?.[0]?.givenIn;
  }

  get prose(): TextExpression[] {
    return this.syntax.prose.map((text) => checkProse(this.game, text));
  }
}
