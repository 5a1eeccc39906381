/** Prose, headings and examples: what a reader sees, and play does not. */
import { type LayeredMember, nameKey, type Syntax } from "@houserule/compiler";
import { oneLine } from "@houserule/text";
import { type Change, changeOf, type Quote, type Subject } from "./change.ts";
import { latest, pairUp } from "./pairing.ts";
import { quoteBody, quoteSpan } from "./quoting.ts";
import type { Version } from "./version.ts";

interface Passage extends Quote {
  readonly kind: string;
  readonly name: string;
  readonly shape: string;
}

/** Where its lines break makes no difference. */
function passageOf(version: Version, name: string, lines: readonly Syntax.Text[]): Passage[] {
  const spell = (formula: (part: Syntax.Formula) => string) =>
    oneLine(
      lines
        .map(({ parts }) =>
          parts.map((part) => (typeof part === "string" ? part : `{${formula(part)}}`)).join(""),
        )
        .join(" "),
    );
  const text = spell(({ span }) => quoteSpan(span));
  const span = lines[0]?.span;
  return span && text
    ? [{ kind: "prose", name, text, shape: spell((part) => version.shapeOf(part)), span }]
    : [];
}

function proseIn(member: LayeredMember): readonly Syntax.Text[] {
  if (member.is === "prose") return [member.text];
  if ("members" in member) return member.members.flatMap(proseIn);
  return "prose" in member ? member.prose : [];
}

export interface Described {
  readonly prose: readonly Syntax.Text[];
  readonly members?: readonly LayeredMember[];
}

/** That of a thing, and of each line in it. */
export function passagesIn(version: Version, { prose, members = [] }: Described): Passage[] {
  const distinct = new Map(members.map((member) => [member.span, member]));
  return [
    ...passageOf(version, "", prose),
    ...[...distinct.values()].flatMap((member) =>
      passageOf(version, "name" in member ? (member.name?.text ?? "") : "", proseIn(member)),
    ),
  ];
}

/** The headings, the paragraphs between declarations, and the examples. */
export function passagesOfBook(version: Version): Passage[] {
  const { reading, examples } = version.compilation.layered;
  const files = reading.flatMap((layer) => layer.files);
  return [
    ...files.flatMap(({ declarations }) => passagesOfFile(version, declarations)),
    ...examples.map(({ declaration: { title, body, prose, span } }) => ({
      kind: "example",
      name: title,
      text: quoteBody(body).join("\n"),
      shape: version.shapeOf([nameKey(title), body, passageOf(version, "", prose)[0]?.shape]),
      span,
    })),
  ];
}

function passagesOfFile(version: Version, declarations: readonly Syntax.Declaration[]): Passage[] {
  const passages: Passage[] = [];
  let heading = "";
  let paragraph: Syntax.Text[] = [];
  for (const line of [...declarations, undefined]) {
    if (line?.is === "prose" && line.text.parts.length > 0) {
      paragraph.push(line.text);
      continue;
    }
    for (const passage of passageOf(version, heading, paragraph)) passages.push(passage);
    paragraph = [];
    if (line?.is !== "heading") continue;
    heading = oneLine(line.title);
    passages.push({
      kind: "heading",
      name: heading,
      text: heading,
      shape: `${line.level} ${nameKey(heading)}`,
      span: line.span,
    });
  }
  return passages;
}

export function comparePassages(
  before: readonly Passage[],
  after: readonly Passage[],
  subject?: Subject,
): Change[] {
  return pairUp(
    before,
    after,
    ({ kind, shape }) => kind + shape,
    ({ kind, name }) => kind + nameKey(name),
  )
    .filter(([old, now]) => old?.shape !== now?.shape)
    .map((pair) => {
      const { kind, name } = latest(pair);
      const field = subject && (name ? `prose of ${name}` : "prose");
      return changeOf(subject ?? { kind, name, isEntry: false }, pair[0], pair[1], {
        field,
        bump: "patch",
      });
    });
}
