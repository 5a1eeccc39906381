import { isAdded } from "../1-parse/index.ts";
import type { Name } from "../1-parse/syntax.ts";
import type { Span } from "../source.ts";
import { fillAsBefore, revise } from "./as-before.ts";
import type { Context } from "./context.ts";
import { type Edit, inOrder } from "./edits.ts";
import { type Fields, fieldNameOf } from "./fields.ts";
import { type Author, latest, overrules, Stage, settle, viewOf, type Write } from "./history.ts";
import type { LayeredMember, RemovedModifier } from "./layered.ts";
import { closest, isContainer, keyOf, layoutKey, quote } from "./line-keys.ts";
import { pathOf, type Slot, Slots } from "./slots.ts";

export interface Owner {
  /** As in `Weapon: Club`. */
  readonly describe: () => string;
  readonly fields: Fields;
  /** The kind or parent whose fields it has without stating them. */
  readonly inherited?: Fields | undefined;
  /** Fields that a family leaves out, and so a change to its template does too. */
  readonly skippedFields?: ReadonlySet<string>;
  /** Told of each edit of a `change every`. One may match nothing here, if it does elsewhere. */
  readonly onSwept?: (span: Span, complaint: (() => void) | undefined) => void;
}

type Unmatched = Omit<Edit, "under">;

interface Match {
  readonly slot: Slot;
  readonly line: LayeredMember;
}

/** Folds the changes to a kind, sheet, entry or encounter into its lines. */
export class Body {
  readonly removedFields: { readonly name: Name; readonly removal: Write<unknown> }[] = [];
  readonly removedModifiers: RemovedModifier[] = [];
  readonly #context: Context;
  readonly #owner: Owner;
  readonly #slots = new Slots();
  readonly #unmatched: Unmatched[] = [];

  constructor(context: Context, owner: Owner) {
    this.#context = context;
    this.#owner = owner;
  }

  fold(writes: readonly Write<readonly LayeredMember[]>[]): readonly LayeredMember[] {
    if (writes.length < 2) return writes[0]?.value ?? [];
    const changes: Write<readonly LayeredMember[]>[] = [];
    for (const write of writes) {
      if (write.stage !== Stage.declared) changes.push(write);
      else for (const line of write.value) this.#declare(this.#slots.root, line, write);
    }
    for (const edit of inOrder(changes)) {
      this.#apply(edit);
      const missed = this.#unmatched.splice(0);
      const complain = () => {
        for (const each of missed) this.#reportUnmatched(each);
      };
      if (edit.stage !== Stage.swept) complain();
      else this.#owner.onSwept?.(edit.span, missed.length > 0 ? complain : undefined);
    }
    return this.#linesIn(this.#slots.root);
  }

  #keyOf(line: LayeredMember): string {
    return keyOf(line, this.#owner.fields, this.#context.spellings);
  }

  #declare(parent: Slot, line: LayeredMember, author: Author): void {
    const key = this.#keyOf(line);
    // Where two layers declared the same thing, their matching lines share a slot.
    const [first] = this.#slots.root.children;
    const mayShare = first !== undefined && first.writes[0]?.layer !== author.layer;
    const isFree = ({ writes }: Slot) => writes.every(({ layer }) => layer !== author.layer);
    const shared = mayShare ? this.#slots.at(parent, key).find(isFree) : undefined;
    const slot = shared ?? this.#slots.create(parent, key);
    slot.write(author, line.span, isContainer(line) ? { ...line, members: [] } : line);
    if (isContainer(line)) for (const inner of line.members) this.#declare(slot, inner, author);
  }

  #apply(edit: Edit): void {
    if (this.#owner.fields.isMoot(edit.line)) return;
    const parent = this.#enter(edit);
    if (parent === undefined) return;
    const { verb, line } = edit;
    if (verb === "remove" && line.is === "effects from")
      this.#removeEffects(parent, edit, line.fields);
    else if (verb === "add") this.#add(parent, edit);
    else if (verb === "remove") this.#remove(parent, edit);
    else this.#replace(parent, edit);
  }

  /** The innermost `when` or gate of an edit. One that holds a new line need not exist yet. */
  #enter(edit: Edit): Slot | undefined {
    let parent = this.#slots.root;
    for (const container of edit.under) {
      const [match] = this.#matches(parent, container, viewOf(edit.layer));
      if (match === undefined && edit.verb !== "add") {
        this.#unmatched.push({ ...edit, line: container, span: container.span });
        return undefined;
      }
      parent = match?.slot ?? this.#insert(parent, { ...container, members: [] }, edit);
    }
    return parent;
  }

  #matches(
    parent: Slot,
    line: LayeredMember,
    viewer: Author,
    key = this.#keyOf(line),
  ): readonly Match[] {
    const standing = this.#slots.at(parent, key).flatMap((slot) => {
      const earlier = slot.seenBy(viewer);
      return earlier ? { slot, line: earlier } : [];
    });
    return closest(line, standing, (match) => match.line, this.#context.spellings);
  }

  /** Puts in a line that replaces nothing here, though it may restate an inherited one. */
  #insert(parent: Slot, line: LayeredMember, author: Author): Slot {
    const key = this.#keyOf(line);
    const [namesake] = fieldNameOf(line) ? this.#slots.at(parent, key) : [];
    const slot = namesake ?? this.#slots.create(parent, key);
    const inherited = this.#inherited(line);
    const earlier = inherited ? [{ span: inherited.span, value: inherited }] : [];
    // A value for no field is a fault of its name, which checking reports with the nearest one.
    const isStray = line.is === "value" && !inherited;
    const filled = isStray
      ? line
      : fillAsBefore(this.#context, line, earlier, this.#owner.describe);
    slot.write(author, line.span, filled);
    if (isContainer(line)) {
      for (const inner of line.members) {
        if (inner.is === "remove")
          this.#unmatched.push({ ...author, verb: "remove", line: inner, span: inner.span });
        else this.#insert(slot, inner.is === "new" ? inner.member : inner, author);
      }
    }
    return slot;
  }

  #inherited(line: LayeredMember): LayeredMember | undefined {
    const { fields, inherited } = this.#owner;
    const name = fieldNameOf(line);
    return name && inherited?.lineOf(fields.idOf(name, line.binding !== undefined));
  }

  #add(parent: Slot, edit: Edit): void {
    const { line, layer, span } = edit;
    const [slot] = fieldNameOf(line) ? this.#slots.at(parent, this.#keyOf(line)) : [];
    const existing = slot?.seenBy(viewOf(layer));
    if (existing && !overrules(layer, { ...edit, layer: this.#context.layerOf(existing.span) })) {
      const related = [{ span: existing.span, label: "the one it has" }];
      const details = { owner: this.#owner.describe(), name: quote(line) };
      this.#context.report("new-but-exists", span, details, { related });
      return;
    }
    if (line.is === "prose" && parent !== this.#slots.root && !isAdded(line.text)) {
      for (const earlier of this.#matches(parent, line, edit))
        earlier.slot.write(edit, span, undefined);
    }
    // Removing a field and adding it again, in one layer, replaces it.
    slot?.forget(layer);
    this.#insert(parent, line, edit);
    parent.touch(edit, span);
  }

  #remove(parent: Slot, edit: Edit): void {
    const { line, span } = edit;
    // `remove hide tempo` reads as a field's name, and means a line only if there is no such field.
    const [named, copied] = [this.#keyOf(line), layoutKey(fieldNameOf(line)?.text ?? "")];
    const key = this.#slots.at(parent, named).length > 0 ? named : copied;
    const matches = this.#matches(parent, line, edit, key);
    if (matches.length === 0) this.#unmatched.push(edit);
    else if (!this.#isClear(matches, edit)) return;
    for (const { slot } of matches) {
      slot.write(edit, span, undefined);
      slot.parent?.touch(edit, span);
    }
  }

  /** `remove effects from skills` takes one name out of a line that may list several. */
  #removeEffects(parent: Slot, edit: Edit, names: readonly Name[]): void {
    const { fields } = this.#owner;
    const wanted = new Set(names.map((name) => fields.idOf(name)));
    for (const { slot } of this.#matches(parent, edit.line, edit)) {
      const line = slot.seenBy(viewOf(edit.layer));
      if (line?.is !== "effects from") continue;
      const kept = line.fields.filter((name) => !wanted.delete(fields.idOf(name)));
      if (kept.length === line.fields.length) continue;
      slot.forget(edit.layer);
      slot.write(edit, edit.span, kept.length > 0 ? { ...line, fields: kept } : undefined);
    }
    if (wanted.size > 0) this.#unmatched.push(edit);
  }

  #replace(parent: Slot, edit: Edit): void {
    const { line, span, verb } = edit;
    const matches = this.#matches(parent, line, edit);
    const [match, ...others] = matches;
    if (match === undefined) {
      const name = fieldNameOf(line);
      if (name && line.binding && this.#owner.skippedFields?.has(name.key)) return;
      const isRestated = line.is === "value" || line.is === "broken" || this.#inherited(line);
      if (isRestated) this.#insert(parent, line, edit);
      else this.#unmatched.push(edit);
    } else if (verb === "reword") {
      match.slot.write(edit, span, line);
    } else if (this.#isClear(matches, edit)) {
      this.#overwrite(match.slot, line, edit);
      for (const { slot } of others) slot.write(edit, span, undefined);
    }
    match?.slot.parent?.touch(edit, span);
  }

  /** Replaces a line and all that is under it, pairing lines off for the sake of `as before`. */
  #overwrite(slot: Slot, line: LayeredMember, author: Author): void {
    slot.write(author, line.span, revise(this.#context, line, latest(slot.writes, author)));
    if (!isContainer(line)) return;
    const unpaired = new Set(slot.children.filter((child) => child.seenBy(author)));
    for (const inner of line.members) {
      const path = pathOf(slot, this.#keyOf(inner));
      const earlier = [...unpaired].find((child) => child.path === path);
      if (earlier) this.#overwrite(earlier, inner, author);
      else this.#insert(slot, inner, author);
      if (earlier) unpaired.delete(earlier);
    }
    for (const child of unpaired) child.write(author, line.span, undefined);
  }

  /** Gates of one number, or lists of effects, are one line in several pieces. Others are not. */
  #isClear(matches: readonly Match[], { line, span }: Edit): boolean {
    if (matches.length < 2 || isContainer(line) || line.is === "effects from") return true;
    const shapes = new Set(matches.map((match) => this.#context.spellings.shapeOf(match.line)));
    if (shapes.size === 1 && shapes.has(this.#context.spellings.shapeOf(line))) return true;
    const related = matches.map((match) => ({ span: match.line.span, label: "it could be this" }));
    const details = { owner: this.#owner.describe(), line: quote(line) };
    this.#context.report("line-ambiguous", span, details, { related });
    return false;
  }

  #reportUnmatched(edit: Unmatched): void {
    const context = this.#context;
    const { line, span, verb } = edit;
    const name = fieldNameOf(line);
    if (name ? context.excuses(name) : context.incomplete) return;
    const namesakes = this.#slots.anywhere(this.#keyOf(line));
    const removal = namesakes
      .flatMap(({ writes }) => latest(writes, viewOf(edit.layer)))
      .find(({ value }) => value === undefined);
    const elsewhere =
      namesakes.map((slot) => slot.seenBy(edit)).find(Boolean) ?? this.#inherited(line);
    const related = [
      ...(removal ? [{ span: removal.span, label: "removed here" }] : []),
      ...(elsewhere ? [{ span: elsewhere.span, label: "the nearest line" }] : []),
    ];
    const { guess, extras } = name ? context.suggest(name, () => this.#owner.fields.names()) : {};
    const details = {
      owner: this.#owner.describe(),
      line: quote(line),
      sort: name ? "field" : line.is,
      removing: verb === "remove",
      elsewhere: elsewhere !== undefined,
      guess,
    };
    const fix =
      verb === "remove" ? undefined : { span: { ...span, end: span.start }, replacement: "new " };
    context.report("line-matches-nothing", span, details, { related, fix, ...extras });
  }

  /** A `when` or gate takes with it all that stands under it. */
  #noteRemoved(slot: Slot, removal: Span): void {
    const line = slot.writes.findLast(({ value }) => value)?.value;
    if (line?.is === "modifier") this.removedModifiers.push({ modifier: line, removal });
    for (const child of slot.children) this.#noteRemoved(child, removal);
  }

  #linesIn(parent: Slot): LayeredMember[] {
    return parent.children.flatMap((slot) => {
      const original = slot.writes.find(({ value }) => value)?.value;
      if (original === undefined) return [];
      const describe = () => `"${quote(original)}" in ${this.#owner.describe()}`;
      const { claims } = slot;
      const kept = settle(this.#context, claims, describe);
      const line = kept?.value;
      const name = fieldNameOf(original);
      if (kept && name && line === undefined) this.removedFields.push({ name, removal: kept });
      if (kept && line === undefined) this.#noteRemoved(slot, kept.span);
      if (line === undefined || !isContainer(line)) return line ?? [];
      // The lines of two rival gates would only repeat their dispute.
      if (latest(claims).some((claim) => claim !== kept && claim.stage !== Stage.declared)) {
        return { is: "broken", span: line.span };
      }
      const members = this.#linesIn(slot);
      const switchesOthers = line.is === "gate" && line.replaces.length > 0;
      return members.length > 0 || switchesOthers ? { ...line, members } : [];
    });
  }
}
