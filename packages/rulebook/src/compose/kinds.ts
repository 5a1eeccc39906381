/** The part of a kind or sheet that one chapter declares. */
import { type Kind, type LayeredMember, nameKey, type Span } from "@houserule/compiler";
import { type Block, type Card, type Line, listOf, type Rich } from "../book.ts";
import { article, emphasis, joined, listed, rich, sentence } from "../words/rich.ts";
import {
  type Definition,
  definitionLine,
  effectBlocks,
  isConstant,
  procedureCard,
} from "./rules.ts";
import { fieldsOf, type Source } from "./source.ts";

type Defining = Definition & Pick<LayeredMember, "binding">;

export interface KindPart {
  readonly blocks: readonly Block[];
  /** Its hidden actions, which belong in the appendix. */
  readonly machinery: readonly Card[];
}

export function kindPart(source: Source, kind: Kind, members: readonly LayeredMember[]): KindPart {
  const cards = members.flatMap((line) => {
    const action = line.is === "action" ? actionNamed(kind, line.name.key) : undefined;
    if (action === undefined || line.is !== "action") return [];
    const card = procedureCard(source, action, kind, line);
    return card.blocks.length > 0 ? { card, hidden: action.hidden } : [];
  });
  const definitions = listOf("rules", fieldLines(source, kind, members));
  const effects = effectBlocks(source, kind, members);
  return {
    blocks: [
      ...definitions,
      ...(kind.is === "kind" && members.some(isEffect) ? sharedBy(kind, effects) : effects),
      ...cards.flatMap(({ card, hidden }) => (hidden ? [] : card)),
    ],
    machinery: cards.flatMap(({ card, hidden }) => (hidden ? card : [])),
  };
}

function isEffect({ is }: LayeredMember): boolean {
  return ["modifier", "hook", "when", "gate", "require"].includes(is);
}

/** Says whose rules these are. */
function sharedBy(kind: Kind, effects: readonly Block[]): Block[] {
  const [first, ...rest] = effects;
  const text = [`For every ${kind.name.toLowerCase()}:`];
  if (first === undefined) return [];
  if (first.is === "list" && rest.length === 0)
    return listOf("rules", [{ text, under: first.lines }]);
  return [{ is: "paragraph", text }, ...effects];
}

export function actionNamed(kind: Kind, key: string): Kind["actions"][number] | undefined {
  const own = kind.actions.find(({ name }) => nameKey(name) === key);
  return own ?? (kind.parent && actionNamed(kind.parent, key));
}

/** Fields that need no explaining share a line. A kind's are left to its tables and entries. */
function fieldLines(source: Source, kind: Kind, members: readonly LayeredMember[]): Line[] {
  const wording = source.wordingIn(kind);
  const fields = new Map(fieldsOf(kind).map((field) => [nameKey(field.name), field]));
  const recorded: Rich[] = [];
  const usual: Rich[] = [];
  const lines: Line[] = [];
  for (const [line, ...siblings] of byTemplate(members)) {
    if (line === undefined) continue;
    const title = [line, ...siblings].map(({ name }) => name.text).join(", ");
    const isPlain = line.prose.length === 0;
    if (isPlain && line.is === "stored") {
      const start = line.initial && !/^(0|no|none)\b/i.test(line.initial.text) && line.initial;
      const first = start ? rich` (${wording.value(start)} at first)` : [];
      if (kind.is === "sheet") recorded.push(rich`${emphasis(title)}${first}`);
    } else if (isPlain && line.is === "worked" && isConstant(line.formula)) {
      usual.push(rich`${emphasis(title)} is ${wording.phrase(line.formula)}`);
    } else {
      const field = fields.get(line.name.key);
      lines.push(definitionLine(source, wording, title, line, field, kind));
    }
  }
  return [
    ...(recorded.length > 0
      ? [{ text: sentence(rich`on the ${kind.name.toLowerCase()} sheet: ${joined(recorded)}`) }]
      : []),
    ...lines,
    ...(usual.length > 0
      ? [
          {
            text: rich`Unless ${kind.is === "kind" ? article(kind.name.toLowerCase()) : "a rule"} says otherwise, ${listed(usual)}.`,
          },
        ]
      : []),
  ];
}

/** Each field alone, but those that a family made of one line together. */
function byTemplate(members: readonly LayeredMember[]): Defining[][] {
  const groups = new Map<Span, Defining[]>();
  for (const line of members) {
    if (line.is !== "stored" && line.is !== "pool" && line.is !== "worked") continue;
    const group = groups.get(line.span) ?? [];
    group.push(line);
    groups.set(line.span, group);
  }
  return [...groups.values()];
}
