/** A sheet laid out for reading, from nothing but how its game declares it. */
import { type Compilation, type LayeredMember, nameKey } from "@houserule/compiler";
import {
  type Entry,
  explaining,
  type FieldInfo,
  isList,
  readField,
  type Sheet,
  type Step,
  UNTIMED,
} from "@houserule/engine";
import {
  describeField,
  type FieldDescription,
  Mistake,
  problemsWith,
  proseFor,
} from "@houserule/packs/reference";
import { type Seating, showTime } from "@houserule/packs/table";
import { campaignOf, companyOf } from "./company.ts";
import { chapterAt } from "./passages.ts";
import type { Project } from "./project.ts";

export interface Held {
  readonly name: string;
  readonly rank: number | undefined;
  readonly left: string | undefined;
}

export interface SheetField extends FieldDescription {
  /** A `score` is one of a family, such as an attribute, and a `trait` holds one entry, such as a race. */
  readonly look: "pool" | "score" | "trait" | "list" | "line";
  readonly chapter: string;
  readonly items: readonly Held[];
  /** It is 0, no, none or empty, or is a plain yes. */
  readonly dull: boolean;
  /** Without the house rules, where that is otherwise. */
  readonly before: string | undefined;
}

export interface SheetView {
  readonly name: string;
  readonly kind: string;
  readonly prose: string;
  readonly isCharacter: boolean;
  readonly canAdvance: boolean;
  readonly fields: readonly SheetField[];
  readonly problems: readonly string[];
  /** Values in its file that the rules have no place for. */
  readonly kept: readonly string[];
}

export interface Who {
  readonly name: string;
  /** A ready-made sheet as play has left it, not fresh. */
  readonly inPlay?: boolean;
}

function seatingFor(
  project: Project,
  rules: Compilation,
  { inPlay }: Who,
  game = rules.game(),
): Seating {
  return inPlay ? campaignOf(project, rules, game).seat() : companyOf(project, rules, game).seating;
}

export async function sheet(project: Project, who: Who): Promise<SheetView> {
  const [rules, base] = [await project.rules(), await project.base()];
  const seating = seatingFor(project, rules, who);
  const subject = seating.sheet(who.name);
  const { table, kind, name } = subject;
  const earlier = base && base !== rules ? counterpart(project, base, who) : undefined;
  // A field that the house rules change stays in the chapter where the game has it.
  const homes = new Map(
    [rules, ...(base ? [base] : [])].flatMap((each) => homesIn(each, kind.name)),
  );
  const fields = kind.fields.flatMap((field) =>
    describeField(table, subject, field).map((described): SheetField => {
      const home = homes.get(nameKey(field.name));
      const before = earlier && shownIn(earlier, field);
      const { value, top, shown } = described;
      return {
        ...described,
        look: lookOf(field, home?.member),
        chapter: (home && chapterAt(home.rules, home.member.span)) ?? kind.name,
        items: described.fault ? [] : itemsOf(subject, field),
        dull:
          !described.fault &&
          (top === undefined ? !value || !shown || (value === true && field.worked) : !top),
        before: before === shown ? undefined : before,
      };
    }),
  );
  return {
    name,
    kind: kind.name,
    prose: subject.id < 0 ? "" : proseFor(table, table.catalogue.entry(subject.id)),
    isCharacter: seating.characters.has(subject),
    canAdvance: table.catalogue.kind(kind).actions.find("advance") !== undefined,
    fields,
    problems: problemsWith(table, () => subject),
    kept: seating.keptOf(subject).map(({ line }) => `${line.name}: ${line.value ?? ""}`),
  };
}

/** The same sheet in the game without the house rules, unless it needs them. */
function counterpart(project: Project, base: Compilation, who: Who): Sheet | undefined {
  try {
    return seatingFor(project, base, who).sheet(who.name);
  } catch (thrown) {
    if (thrown instanceof Mistake) return undefined;
    throw thrown;
  }
}

function shownIn(subject: Sheet, { name, formerNames = [] }: FieldInfo): string | undefined {
  const { fields } = subject.table.catalogue.kind(subject.kind);
  const field = [name, ...formerNames].map((each) => fields.find(each)).find(Boolean);
  return field && describeField(subject.table, subject, field)[0]?.shown;
}

function homesIn(
  rules: Compilation,
  kind: string,
): [string, { rules: Compilation; member: LayeredMember }][] {
  const members = rules.layered.kinds.find(({ name }) => name.key === nameKey(kind))?.members ?? [];
  return members.flatMap((member) =>
    member.is === "stored" || member.is === "pool" || member.is === "worked"
      ? [[member.name.key, { rules, member }]]
      : [],
  );
}

function lookOf(
  { type, top, name, worked }: FieldInfo,
  member: LayeredMember | undefined,
): SheetField["look"] {
  if (top) return "pool";
  if (type.is === "list" || type.is === "ranks") return "list";
  if (type.is === "number" && member?.binding?.entry.key === nameKey(name)) return "score";
  return type.is === "entry" && !worked ? "trait" : "line";
}

function itemsOf(subject: Sheet, field: FieldInfo): Held[] {
  const { table } = subject;
  const { type } = field;
  if (type.is !== "ranks" && !(type.is === "list" && type.of.is === "entry")) return [];
  const value = table.evaluate(() => readField(table, subject, field));
  return (isList(value) ? (value as readonly Entry[]) : []).map(({ name, rank, left }) => ({
    name,
    rank: type.is === "ranks" ? rank : undefined,
    left: left === UNTIMED ? undefined : showTime(table, left),
  }));
}

export interface Reasons {
  readonly prose: string;
  readonly steps: readonly Step[];
}

export async function why(
  project: Project,
  { who, field: name }: { who: Who; field: string },
): Promise<Reasons> {
  const rules = await project.rules();
  const subject = seatingFor(project, rules, who, rules.explainingGame()).sheet(who.name);
  const { table } = subject;
  const field = table.catalogue.field(subject.kind, name);
  const { steps } = explaining(table, () => {
    table.trace?.field(subject, name, [], false);
    if (field.top) table.trace?.field(subject, name, [], true);
  });
  return { prose: proseFor(table, field), steps };
}
