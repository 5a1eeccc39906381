/** The lines of a kind, sheet, entry or encounter: what they define, and what they do. */
import type { Action, Entry, Field, Func, Kind, LayeredMember, Syntax } from "@houserule/compiler";
import {
  type Block,
  type Card,
  type Grid,
  type Line,
  listOf,
  plainText,
  type Rich,
} from "../book.ts";
import { effectsOf, gateEffects } from "../words/effects.ts";
import type { Wording } from "../words/formulas.ts";
import { article, capital, joined, rich, sentence, sentences, strong } from "../words/rich.ts";
import { resultOf, stepsOf } from "../words/steps.ts";
import { proseBlocks, proseLine } from "./prose.ts";
import type { Source } from "./source.ts";

/** Effects as sentences, with the gates among them as tables. */
export function effectBlocks(
  source: Source,
  owner: Entry | Kind,
  members: readonly LayeredMember[],
): Block[] {
  const wording = source.wordingIn(owner);

  function blocksOf(lines: readonly Syntax.Member[], guards: readonly Rich[]): Block[] {
    const gates = lines.filter((line) => line.is === "gate");
    const guarded = lines.filter((line) => line.is === "when").filter(holdsGate);
    const tabled = new Set<Syntax.Member>([...gates, ...guarded]);
    const rest = lines.filter((line) => !tabled.has(line));
    const lead = sentence(rich`when ${joined(guards, " and ")}`, ":");
    const own = [
      ...listOf("rules", sentences(effectsOf(wording, rest))),
      ...gateTables(wording, gates),
    ];
    return [
      ...(guards.length > 0 && own.length > 0 ? [{ is: "paragraph", text: lead } as const] : []),
      ...own,
      ...guarded.flatMap(({ condition, members: inner }) =>
        blocksOf(inner, [...guards, wording.condition(condition)]),
      ),
    ];
  }
  // The lines that a family made of one template read alike.
  return blocksOf([...new Map(members.map((line) => [line.span, line])).values()], []);
}

function holdsGate({ members }: Syntax.When): boolean {
  return members.some(({ is }) => is === "gate");
}

/** One table for each field that opens gates, with a row for each threshold. */
function gateTables(wording: Wording, gates: readonly Syntax.Gate[]): Grid[] {
  const nameOf = ({ field }: Syntax.Gate) => wording.targetOf(field)?.name ?? field.name.text;
  return [...new Set(gates.map(nameOf))].map((name) => {
    const own = gates.filter((gate) => nameOf(gate) === name);
    const thresholds = [...new Set(own.map(({ threshold }) => threshold))].sort((a, b) => a - b);
    const rows = thresholds.map((threshold) => {
      const effects = own
        .filter((gate) => gate.threshold === threshold)
        .flatMap((gate) => gateEffects(wording, gate));
      return {
        cells: [
          [String(threshold)],
          joined(
            effects.map((each) => sentence(runOn(each))),
            " ",
          ),
        ],
      };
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

export function stepBlocks(wording: Wording, body: readonly Syntax.Statement[]): Block[] {
  const steps = sentences(stepsOf(wording, body));
  return listOf(steps.length > 1 ? "steps" : "rules", steps);
}

export function procedureCard(
  source: Source,
  action: Action,
  owner: Kind,
  { prose, body, span }: Syntax.ActionMember,
): Card {
  const parameters = action.parameters.map((each) => source.names.of(each)).join(", ");
  const whose = owner.is === "kind" ? `of any ${source.names.of(owner).toLowerCase()}` : "";
  return {
    is: "card",
    role: "procedure",
    title: capital(source.names.of(action)),
    note: [parameters && `(${parameters})`, whose].filter(Boolean).join(" "),
    blocks: [...proseBlocks(source, prose), ...stepBlocks(source.wordingIn(owner), body)],
    anchor: action.owner === owner ? source.names.anchorOf(action) : undefined,
    changedBy: source.changersOf(action.span, [span]),
  };
}

export type Definition = Syntax.StoredField | Syntax.PoolField | Syntax.WorkedField;

/** A field with its prose alone. */
type Description = Omit<Definition, "is"> & { readonly is: "described" };

/** Longer than this, or with brackets in brackets, a formula is no sentence that a person would say. */
const LONGEST_PLAIN = 110;

export function isPlain(line: Definition, wording: Wording): boolean {
  const words = plainText(definitionWords(wording, line) ?? []);
  const isAsked = line.is === "worked" && line.parameters.length > 0 && !isConstant(line.formula);
  return (
    !isAsked && words.length <= LONGEST_PLAIN && !/\([^)]*\(|;.*;| for which | whose /.test(words)
  );
}

/** "**Armour class**: 10 + speed." */
export function definitionLine(
  source: Source,
  wording: Wording,
  title: string,
  line: Definition | Description,
  defined?: Field | Func,
  kind?: Kind,
): Line {
  const parameters =
    line.is === "worked" ? line.parameters.map(({ name }) => source.names.spell(name)) : [];
  const given = parameters.length > 0 ? ` (${parameters.join(", ")})` : "";
  const whose = kind?.is === "kind" ? ` of ${article(source.names.of(kind).toLowerCase())}` : "";
  const aliases = line.aliases.map((alias) => source.names.spell(alias));
  const label = rich`${strong(capital(title))}${given}${whose}${aliases.length > 0 ? `, also called ${aliases.join(", ")}` : ""}`;
  const formula = line.is === "described" ? undefined : definitionWords(wording, line);
  const isRestated = defined?.is === "field" && defined.owner !== kind;
  const prose = proseLine(source, line.prose);
  const parts = [prose, formula && (prose.length > 0 ? sentence(formula) : rich`${formula}.`)];
  return {
    text: rich`${label}${parts.some((part) => part?.length) ? ": " : "."}${joined(
      parts.flatMap((part) => (part?.length ? [part] : [])),
      " ",
    )}`,
    anchor: defined && !isRestated ? source.names.anchorOf(defined) : undefined,
  };
}

function definitionWords(wording: Wording, line: Definition): Rich | undefined {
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
