/**
 * Chevrotain's own lookahead wants the tokens cut beforehand, but here only the grammar knows whether
 * `to` is a keyword or part of a name. So each decision asks the text for the terminals that it could
 * use. The first alternative that fits is taken, or else the last, which then says what is missing.
 * An alternative has no `GATE`, but opens with `given`.
 */
import {
  Alternation,
  type IOrAlt,
  type IProduction,
  LLkLookaheadStrategy,
  NonTerminal,
  Option,
  Repetition,
  type Rule,
  Terminal,
  type TokenType,
} from "chevrotain";
import type { Cursor } from "../cursor.ts";

export type Test = (cursor: Cursor) => boolean;

/** A keyword, a piece such as a name, or a test that takes up no text. */
export interface Token extends TokenType {
  /** Any one of these. */
  readonly phrases?: readonly string[];
  readonly sees?: Test | undefined;
  readonly isTest?: boolean;
}

let tokens = 1000;

/** `createToken` would prepare it for chevrotain's lexer, which slows every start. */
export function token<Traits extends object>(name: string, traits: Traits): Token & Traits {
  return { name, tokenTypeIdx: ++tokens, categoryMatches: [], categoryMatchesMap: {}, ...traits };
}

/** One way in which some productions can begin. */
export interface Opening {
  readonly phrase: string | undefined;
  readonly tests: readonly Test[];
}

export function openingsOf(sequence: readonly IProduction[], tests: Test[] = []): Opening[] {
  const first = sequence[0];
  if (first === undefined) return [{ phrase: undefined, tests }];
  const rest = sequence.slice(1);
  if (first instanceof Terminal) {
    const { phrases, sees, isTest }: Token = first.terminalType;
    const all = sees ? [...tests, sees] : tests;
    return isTest
      ? openingsOf(rest, all)
      : (phrases ?? [undefined]).map((phrase) => ({ phrase, tests: all }));
  }
  const ways = first instanceof Alternation ? first.definition.map(partsOf) : [partsOf(first)];
  if (first instanceof Option || first instanceof Repetition) ways.push([]);
  return ways.flatMap((way) => openingsOf([...way, ...rest], tests));
}

export function partsOf(production: IProduction): IProduction[] {
  return (production as Partial<Rule>).definition ?? [];
}

/** The productions of a rule at every depth, without those of the rules that it calls. */
export function within(production: IProduction): IProduction[] {
  return partsOf(production).flatMap((part) =>
    part instanceof NonTerminal ? [part] : [part, ...within(part)],
  );
}

/** Its `phrase` is absent where the first word is all of it. */
interface Way extends Opening {
  readonly alternative: number;
}

class Decision {
  /** By the first word or sign, so that a decision tries few ways. */
  private readonly byKey = new Map<string, Way[]>();
  private readonly wordless: Way[] = [];

  constructor(alternatives: readonly IProduction[]) {
    alternatives.forEach((production, alternative) => {
      for (const { phrase, tests } of openingsOf(partsOf(production))) {
        const way = { phrase: phrase?.includes(" ") ? phrase : undefined, tests, alternative };
        const key = phrase?.split(" ", 1)[0];
        if (key === undefined)
          for (const ways of [this.wordless, ...this.byKey.values()]) ways.push(way);
        else this.byKey.set(key, [...(this.byKey.get(key) ?? this.wordless), way]);
      }
    });
  }

  at(cursor: Cursor): number | undefined {
    const ways = this.byKey.get(cursor.key()) ?? this.wordless;
    next: for (let way = ways[0], at = 0; way !== undefined; way = ways[++at]) {
      const { phrase, tests, alternative } = way;
      if (phrase !== undefined && !cursor.sees(phrase)) continue;
      for (let each = 0; each < tests.length; each++) if (!tests[each]?.(cursor)) continue next;
      return alternative;
    }
    return undefined;
  }
}

interface Site {
  readonly rule: Rule;
  readonly prodOccurrence: number;
}

function productionAt({ rule, prodOccurrence }: Site, sort: new (...args: never[]) => IProduction) {
  const isIt = (part: IProduction) =>
    part instanceof sort && (part as Option).idx === prodOccurrence;
  return within(rule).filter(isIt);
}

type Reading = { cursor: Cursor };

/** Each decision is worked out when it is first met, since a short command meets few of them. */
export class TextLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation(site: Site) {
    let decision: Decision | undefined;
    return function (this: object, alternatives: IOrAlt<unknown>[] = []): number {
      decision ??= new Decision(productionAt(site, Alternation).flatMap(partsOf));
      return decision.at((this as Reading).cursor) ?? alternatives.length - 1;
    };
  }

  override buildLookaheadForOptional(site: Site & { prodType: string }) {
    let decision: Decision | undefined;
    return function (this: object): boolean {
      decision ??= new Decision(
        productionAt(site, site.prodType === "Option" ? Option : Repetition),
      );
      return decision.at((this as Reading).cursor) !== undefined;
    };
  }
}
