/** A character sheet to fill in, for each sort of sheet that a player makes or fights with. */
import type { Field, Kind, LayoutGroup, Shown } from "@houserule/compiler";
import { FEW_ENTRIES } from "@houserule/engine/reference";
import type { Chapter, Form } from "../book.ts";
import { capital } from "../words/rich.ts";
import type { Source } from "./source.ts";

type Room = Form["groups"][number]["room"];

interface Box {
  readonly room: Room | undefined;
  readonly label: string;
}

const ROOMS: readonly Room[] = ["words", "figure", "pool", "list"];

export function blankSheets(source: Source): Chapter[] {
  const { kinds, encounters } = source.program;
  const made = kinds.filter(
    ({ is, actions }) => is === "sheet" && actions.some(({ name }) => name === "create"),
  );
  const played = encounters[0]?.sheet ?? kinds.find(({ is }) => is === "sheet");
  return (made.length > 0 ? made : played ? [played] : []).map((kind) => {
    const title = `${capital(source.names.of(kind))} sheet`;
    const form: Form = { is: "form", groups: groupsOn(source, kind) };
    const anchor = source.names.anchor(title, "chapter");
    return { title, number: "", anchor, blocks: [form], isAppendix: false, isLooseLeaf: true };
  });
}

function groupsOn(source: Source, kind: Kind): Form["groups"] {
  const { groups = [], hidden = [] } = kind.layout ?? {};
  const placed = groups.filter(({ place }) => place !== "card");
  const known = new Set([...hidden, ...placed.flatMap(({ items }) => items.map(wholeField))]);
  const usual = recordedOn(source, kind)
    .filter((field) => !known.has(field))
    .map((field): Box => ({ room: roomFor(field), label: source.names.of(field) }));
  const boxesAt = (wanted: LayoutGroup["place"]) =>
    placed
      .filter(({ place }) => place === wanted)
      .map(({ title, items }) => ({ title, boxes: items.flatMap(boxesFor) }));
  const name: Box = { room: "words", label: "Name" };
  const notes: Box = { room: "list", label: "Notes" };
  if (placed.length === 0) return byRoom([name, ...usual, notes]);
  const parts = [
    { title: "", boxes: [name, ...boxesAt("top").flatMap(({ boxes }) => boxes)] },
    ...boxesAt("section"),
    { title: "Other", boxes: usual },
  ];
  return parts.flatMap(({ title, boxes }) => byRoom(boxes).map((group) => ({ ...group, title })));
}

function byRoom(boxes: readonly Box[]): Form["groups"] {
  return ROOMS.map((room) => ({
    room,
    labels: boxes.filter((box) => box.room === room).map(({ label }) => capital(label)),
  })).filter(({ labels }) => labels.length > 0);
}

function wholeField({ field, formula }: Shown): Field | undefined {
  return formula ? undefined : field;
}

/** A field that takes an entry has a box for each, if they are few. */
function boxesFor(shown: Shown): Box[] {
  const { label, field, formula } = shown;
  const type = formula?.type ?? field?.type;
  const asked = wholeField(shown)?.parameters[0]?.type;
  if (asked?.is === "entry") {
    const { entries } = asked.kind;
    if (entries.length > FEW_ENTRIES) return [{ room: "list", label }];
    return entries.map(({ name }) => ({ room: "figure", label: `${label}: ${name}` }));
  }
  const storage = wholeField(shown)?.storage === "pool" ? "pool" : "stored";
  return type ? [{ room: roomFor({ storage, type }), label }] : [];
}

/** What the ready-made sheets show is what matters. With too few to tell by, it is all that is plain. */
function recordedOn({ highlights }: Source, kind: Kind): Field[] {
  const shown = new Set(
    kind.entries.flatMap((entry) => highlights.of(entry).map(({ field }) => field)),
  );
  return kind.fields.filter((field) => {
    if (field.parameters.length > 0 || roomFor(field) === undefined) return false;
    const isSource = field.storage === "stored" && kind.sources.includes(field);
    return kind.entries.length < 3 || shown.has(field) || isSource || field.storage === "pool";
  });
}

function roomFor({ storage, type }: Pick<Field, "storage" | "type">): Room | undefined {
  if (storage === "pool") return "pool";
  const { is } = type.is === "optional" ? type.of : type;
  if (is === "number" || is === "fraction" || is === "dice") return "figure";
  if (storage !== "stored") return undefined;
  return is === "list" || is === "ranks" ? "list" : is === "truth" ? "figure" : "words";
}
