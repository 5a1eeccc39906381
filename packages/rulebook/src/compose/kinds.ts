/** The part of a kind or sheet that one chapter declares. */
import {
  groupBy,
  type Kind,
  type LayeredMember,
  memberOf,
  nameKey,
  type Syntax,
} from "@houserule/compiler";
import { type Block, type Card, type Line, listOf, type Rich } from "../book.ts";
import {
  article,
  capital,
  emphasis,
  joined,
  listed,
  rich,
  sentence,
  sentences,
} from "../words/rich.ts";
import { stepsOf } from "../words/steps.ts";
import { proseBlocks } from "./prose.ts";
import { type Definition, definitionLine, effectBlocks, isConstant, isPlain } from "./rules.ts";
import type { Source } from "./source.ts";

/** Every rule of it, as the appendix gives them. */
export function workingsOf(source: Source, kind: Kind, members: readonly LayeredMember[]): Block[] {
  const cards = members.flatMap((line) =>
    line.is === "action" ? procedureCard(source, kind, line) : [],
  );
  return [
    ...listOf("rules", fieldLines(source, kind, members)),
    ...effectsIn(source, kind, members),
    ...cards,
  ];
}

/**
 * What a player needs of it. Where the section has prose, that is the rule, and only what has words of
 * its own or is short and spoken of stands beside it.
 */
export function playersPart(
  source: Source,
  kind: Kind,
  members: readonly LayeredMember[],
  prose: string,
): Block[] {
  const wording = source.wordingIn(kind);
  const definitions = definitionsIn(source, kind, members).flatMap((definition): Line | [] => {
    const { line } = definition;
    const formula =
      line.is !== "stored" &&
      (line.is === "pool" || !isConstant(line.formula) || line.prose.length > 0);
    const full = definitionLine(source, definition);
    const isDescribed = line.prose.length > 0 || line.aliases.length > 0;
    const isMentioned = prose.includes(source.names.spell(line.name).toLowerCase());
    const isBrief = formula && isPlain(line, wording);
    if (!prose && formula) return full;
    if (isBrief && (isDescribed || line.is === "pool" || isMentioned)) return full;
    return isDescribed ? definitionLine(source, definition, false) : [];
  });
  const actions = members.flatMap((line) => {
    if (line.is !== "action") return [];
    const action = memberOf(kind, line.name);
    const isHidden = action?.is === "action" && action.hidden;
    if (prose && (line.prose.length === 0 || isHidden)) return [];
    return procedureCard(source, kind, line.prose.length > 0 ? { ...line, body: [] } : line);
  });
  const effects = members.filter(
    (line) => !prose || line.is === "gate" || source.isHouseRule(line.span),
  );
  return [...listOf("rules", definitions), ...effectsIn(source, kind, effects), ...actions];
}

/** None for an action that has neither prose nor steps. */
function procedureCard(source: Source, kind: Kind, line: Syntax.ActionMember): Card[] {
  const { names } = source;
  const action = memberOf(kind, line.name);
  if (action?.is !== "action") return [];
  const parameters = action.parameters.map((each) => names.of(each)).join(", ");
  const whose = kind.is === "kind" ? `of any ${names.of(kind).toLowerCase()}` : "";
  const prose = proseBlocks(source, line.prose);
  const steps = sentences(stepsOf(source.wordingIn(kind), line.body));
  const card: Card = {
    is: "card",
    role: "procedure",
    title: capital(names.of(action)),
    note: [parameters && `(${parameters})`, whose].filter(Boolean).join(" "),
    blocks: [...prose, ...listOf(steps.length > 1 ? "steps" : "rules", steps)],
    anchor: action.owner === kind ? names.anchorOf(action) : undefined,
    changedBy: source.changersOf(action.span, [line.span]),
  };
  return card.blocks.length > 0 ? [card] : [];
}

function effectsIn(source: Source, kind: Kind, members: readonly LayeredMember[]): Block[] {
  const effects = effectBlocks(source, kind, members);
  return kind.is === "kind" && members.some(isEffect)
    ? sharedBy(source.names.of(kind), effects)
    : effects;
}

function isEffect({ is }: LayeredMember): boolean {
  return ["modifier", "hook", "when", "gate", "require"].includes(is);
}

/** Says whose rules these are. */
function sharedBy(kind: string, effects: readonly Block[]): Block[] {
  const [first, ...rest] = effects;
  const text = [`For every ${kind.toLowerCase()}:`];
  if (first === undefined) return [];
  if (first.is === "list" && rest.length === 0)
    return listOf("rules", [{ text, under: first.lines }]);
  return [{ is: "paragraph", text }, ...effects];
}

/** Fields that need no explaining share a line. A kind's are left to its tables and entries. */
export function fieldLines(
  source: Source,
  kind: Kind,
  members: readonly LayeredMember[],
  where = `on the ${kind.name.toLowerCase()} sheet`,
): Line[] {
  const wording = source.wordingIn(kind);
  const recorded: Rich[] = [];
  const usual: Rich[] = [];
  const lines: Line[] = [];
  for (const definition of definitionsIn(source, kind, members)) {
    const { line, title } = definition;
    const isBare = line.prose.length === 0;
    if (isBare && line.is === "stored") {
      const start =
        line.initial && !/^(?:0(?: \p{L}+)?|no|none)$/iu.test(line.initial.text) && line.initial;
      const first = start ? rich` (${wording.value(start)} at first)` : [];
      if (kind.is === "sheet") recorded.push(rich`${emphasis(title)}${first}`);
    } else if (isBare && line.is === "worked" && isConstant(line.formula)) {
      usual.push(rich`${emphasis(title)} is ${wording.phrase(line.formula)}`);
    } else {
      lines.push(definitionLine(source, definition));
    }
  }
  const sort = kind.name.toLowerCase();
  const onSheet = sentence(rich`${where}: ${joined(recorded)}`);
  const unless = rich`Unless ${kind.is === "kind" ? article(sort) : "a rule"} says otherwise, ${listed(usual)}.`;
  return [
    ...(recorded.length > 0 ? [{ text: onSheet }] : []),
    ...lines,
    ...(usual.length > 0 ? [{ text: unless }] : []),
  ];
}

/** Each field alone, but those that a family made of one line together. */
function definitionsIn(
  { names }: Source,
  owner: Kind,
  members: readonly LayeredMember[],
): Definition[] {
  const fields = new Map(owner.fields.map((field) => [nameKey(field.name), field]));
  const lines = members.filter(
    (line) => line.is === "stored" || line.is === "pool" || line.is === "worked",
  );
  return [...groupBy(lines, ({ span }) => span).values()].flatMap((family) => {
    const [line] = family;
    const title = family.map(({ name }) => names.spell(name)).join(", ");
    return line ? { line, title, owner, declared: fields.get(line.name.key) } : [];
  });
}
