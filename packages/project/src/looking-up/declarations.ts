/** What the rules text says of a name, once every layer is applied. */
import type { LayeredGame, LayeredMember, Renamed, Span, Syntax } from "@houserule/compiler";
import { foldName } from "@houserule/engine/internal";
import { quotedLines, type RulesLine } from "./quoted-lines.ts";

export interface Declaration {
  /** `kind`, `sheet`, `lookup`, `option`, `unit`, `function`, `field` or `action`; for an entry, its kind. */
  readonly kind: string;
  readonly name: string;
  readonly isEntry: boolean;
  /** The kind or sheet that a field or action belongs to. */
  readonly owner?: string;
  readonly otherNames: readonly string[];
  lines(): RulesLine[];
}

interface Spelt {
  readonly text: string;
}

interface Piece {
  readonly is?: string;
  readonly span: Span;
  readonly name?: Syntax.Name;
  readonly aliases?: readonly Spelt[];
  readonly formerNames?: readonly { readonly name: Spelt }[];
  readonly members?: readonly Piece[];
  readonly rows?: readonly Piece[];
  readonly header?: readonly Piece[];
  readonly body?: readonly Piece[];
  readonly otherwise?: readonly Piece[];
}

/** Every place that a piece of syntax covers. A changed piece gathers lines from several packs. */
function* spansOf(piece: Piece): Generator<Span> {
  yield piece.span;
  // Its present name stands in a `rename`, if it has had one.
  if (piece.name && piece.formerNames) yield piece.name.span;
  const { header = [], rows = [], members = [], body = [], otherwise = [] } = piece;
  for (const part of [...header, ...rows, ...members, ...body, ...otherwise]) {
    if (part.is !== "prose") yield* spansOf(part);
  }
}

/** The hooks among some lines, and under them, that wait for an action of one of these names. */
function* hooksOn(names: readonly string[], members: readonly Syntax.Member[]): Generator<Piece> {
  for (const member of members) {
    if ("members" in member) yield* hooksOn(names, member.members);
    if (member.is !== "hook" || !("action" in member.trigger)) continue;
    if (names.includes(foldName(member.trigger.action.text))) yield member;
  }
}

function declared(kind: string, name: Spelt | undefined, piece: Piece): Declaration {
  const former = piece.formerNames?.map((each) => each.name) ?? [];
  return {
    kind,
    name: name?.text ?? "",
    isEntry: piece.is === "entry",
    otherNames: [...(piece.aliases ?? []), ...former].map(({ text }) => text),
    lines: () => quotedLines(spansOf(piece)),
  };
}

/** An action does what its hooks add as well, wherever they stand. */
function declaredAction(action: Renamed<Syntax.ActionMember>, game: LayeredGame): Declaration {
  const own = declared("action", action.name, action);
  const lines = (): RulesLine[] => {
    const names = [own.name, ...own.otherNames].map(foldName);
    const hooks = [...game.kinds, ...game.entries].flatMap(({ members }) => [
      ...hooksOn(names, members),
    ]);
    return quotedLines([action, ...hooks].flatMap((piece) => [...spansOf(piece)]));
  };
  return { ...own, lines };
}

function declaredField(member: LayeredMember): Declaration[] {
  const { is } = member;
  if (is !== "stored" && is !== "pool" && is !== "worked") return [];
  return [declared("field", member.name, member)];
}

export function declarationsOf(game: LayeredGame): Declaration[] {
  const members = game.kinds.flatMap(({ name, members }) =>
    members.flatMap((member): Declaration[] => {
      const found = member.is === "action" ? [declaredAction(member, game)] : declaredField(member);
      return found.map((each) => ({ ...each, owner: name.text }));
    }),
  );
  return [
    ...game.entries.map((entry) => declared(entry.kind.text, entry.name, entry)),
    ...game.kinds.map((kind) => declared(kind.is, kind.name, kind)),
    ...game.lookups.map((lookup) => declared("lookup", lookup.name, lookup)),
    ...game.options.map((option) => declared("option", option.name, option)),
    ...game.functions.map((func) => declared("function", func.name, func)),
    ...game.units.map((unit) => {
      const [name, ...others] = unit.names;
      return declared("unit", name, { ...unit, aliases: [...others, ...unit.aliases] });
    }),
    ...game.encounters.map((encounter) => declared("encounter", { text: "encounter" }, encounter)),
    ...members,
    ...game.encounters.flatMap(({ members }) => members.flatMap(declaredField)),
  ];
}

export function isCalled({ name, otherNames }: Declaration, typed: string): boolean {
  return [name, ...otherNames].some((spelling) => foldName(spelling) === foldName(typed));
}
