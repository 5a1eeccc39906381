/** The lines of a kind, sheet, entry or encounter: what they define, and what they do. */

import type { Entry, Field, Func, Kind, LayeredMember, Syntax } from "@houserule/compiler";
import { groupBy } from "@houserule/compiler";
import { type Block, type Grid, type Line, listOf, plainText, type Rich } from "../book.ts";
import { runsOf } from "../runs.ts";
import { effectsOf, gateEffects, guardWords } from "../words/effects.ts";
import type { Wording } from "../words/formulas.ts";
import {
  article,
  capital,
  emphasis,
  joined,
  leading,
  listed,
  rich,
  sentence,
  sentences,
  strong,
} from "../words/rich.ts";
import { resultOf } from "../words/steps.ts";
import { proseLine } from "./prose.ts";
import type { Source } from "./source.ts";

/** Effects as sentences, with the gates among them as tables. */
export function effectBlocks(
  source: Source,
  owner: Entry | Kind,
  members: readonly LayeredMember[],
): Block[] {
  const wording = source.wordingIn(owner);

  // The lines that a family made of one template read alike.
  const bySpan = groupBy(members, ({ span }) => span);
  const bindingsOf = ({ span }: Syntax.Member) =>
    bySpan.get(span)?.flatMap(({ binding }) => binding ?? []) ?? [];
  const arePlain = (...lines: Syntax.Member[]) =>
    lines.every((line) => bindingsOf(line).length === 0);

  function linesOf(run: readonly Syntax.Member[]): Line[] {
    const bindings = run.flatMap(bindingsOf);
    const lines = effectsOf(wording, run);
    if (bindings[0] === undefined) return lines;
    const entries = listed(bindings.map(({ entry }) => [entry.text]));
    return leading(rich`for each ${emphasis(bindings[0].name.text)} among ${entries}`, lines);
  }

  function blocksOf(lines: readonly Syntax.Member[], guards: readonly Rich[]): Block[] {
    const gates = lines.filter((line) => line.is === "gate");
    const guarded = lines.filter((line) => line.is === "when").filter(holdsGate);
    const tabled = new Set<Syntax.Member>([...gates, ...guarded]);
    const rest = lines.filter((line) => !tabled.has(line));
    const lead = sentence(joined(guards, ", and "), ":");
    const own = [
      ...listOf("rules", sentences(runsOf(rest, arePlain).flatMap(linesOf))),
      ...gateTables(wording, gates),
    ];
    return [
      ...(guards.length > 0 && own.length > 0 ? [{ is: "paragraph", text: lead } as const] : []),
      ...own,
      ...guarded.flatMap((when) => blocksOf(when.members, [...guards, guardWords(wording, when)])),
    ];
  }
  return blocksOf(
    [...bySpan.values()].flatMap((family) => family.slice(-1)),
    [],
  );
}

function holdsGate({ members }: Syntax.When): boolean {
  return members.some(({ is }) => is === "gate");
}

/** One table for each field that opens gates, with a row for each threshold. */
function gateTables(wording: Wording, gates: readonly Syntax.Gate[]): Grid[] {
  const nameOf = ({ field }: Syntax.Gate) => wording.targetOf(field)?.name ?? field.name.text;
  return [...groupBy(gates, nameOf)].map(([name, own]) => {
    const steps = [...groupBy(own, ({ threshold }) => threshold)].sort(([a], [b]) => a - b);
    const rows = steps.map(([threshold, opened]) => {
      const effects = opened.flatMap((gate) => gateEffects(wording, gate));
      const told = effects.map((each) => sentence(runOn(each)));
      return { cells: [[String(threshold)], joined(told, " ")] };
    });
    return { is: "grid", header: [capital(name), "Effect"], rows };
  });
}

/** A clause and those under it on one line. Brackets keep what the indentation said. */
function runOn({ text, under = [] }: Line, isInner = false): Rich {
  if (under.length === 0) return text;
  const inner = joined(
    under.map((line) => runOn(line, true)),
    "; ",
  );
  return isInner ? rich`${text} (${inner})` : rich`${text}: ${inner}`;
}

type DefiningLine = Syntax.StoredField | Syntax.PoolField | Syntax.WorkedField;

/** A field or function. */
export interface Definition {
  readonly line: DefiningLine;
  readonly title: string;
  readonly owner?: Entry | Kind;
  /** What the line is the anchor of. One that restates a parent's field has none. */
  readonly declared?: Field | Func | undefined;
}

/** Longer than this, or with brackets in brackets, a formula is no sentence that a person would say. */
const LONGEST_PLAIN = 110;

export function isPlain(line: DefiningLine, wording: Wording): boolean {
  const words = plainText(definitionWords(wording, line) ?? []);
  const isAsked = line.is === "worked" && line.parameters.length > 0 && !isConstant(line.formula);
  return (
    !isAsked && words.length <= LONGEST_PLAIN && !/\([^)]*\(|;.*;| for which | whose /.test(words)
  );
}

/** "**Armour class**: 10 + speed." Unless it is `inFull`, it has its prose alone. */
export function definitionLine(
  source: Source,
  { line, title, owner, declared }: Definition,
  inFull = true,
): Line {
  const { names } = source;
  const wording = owner ? source.wordingIn(owner) : source.wording;
  const parameters =
    inFull && line.is === "worked" ? line.parameters.map(({ name }) => names.spell(name)) : [];
  const given = parameters.length > 0 ? ` (${parameters.join(", ")})` : "";
  const whose = owner?.is === "kind" ? ` of ${article(names.of(owner).toLowerCase())}` : "";
  const aliases = line.aliases.map((alias) => names.spell(alias));
  const label = rich`${strong(capital(title))}${given}${whose}${aliases.length > 0 ? `, also called ${aliases.join(", ")}` : ""}`;
  const formula = inFull ? definitionWords(wording, line) : undefined;
  const prose = proseLine(source, line.prose);
  const stated = formula && (prose.length > 0 ? sentence(formula) : rich`${formula}.`);
  const parts = [prose, stated ?? []].filter((part) => part.length > 0);
  return {
    text: rich`${label}${parts.length > 0 ? ": " : "."}${joined(parts, " ")}`,
    anchor: declared && names.anchorOf(declared),
  };
}

function definitionWords(wording: Wording, line: DefiningLine): Rich | undefined {
  if (line.is === "stored") return undefined;
  if (line.is === "worked") {
    const lead = line.prose.length === 0 ? "" : isConstant(line.formula) ? "normally " : "it is ";
    return rich`${lead}${resultOf(wording, line.formula)}`;
  }
  const floor = line.floor ? rich`never below ${wording.operand(line.floor)}, and ` : [];
  return rich`starts full, ${floor}holds up to ${line.top.is === "if" ? wording.operand(line.top) : wording.phrase(line.top)}`;
}

export function isConstant({ is }: Syntax.Formula): boolean {
  return ["number", "dice", "yes", "no", "none"].includes(is);
}
