/** House rules that turn one version of a game into another. */
import {
  type Compilation,
  compile,
  lineText,
  nameKey,
  type Pack,
  positionOf,
  type Span,
} from "@houserule/compiler";
import { type Change, diff, subjectOf, tellChange } from "@houserule/project/diff";
import { passageAt } from "@houserule/project/editing";
import { indented } from "@houserule/text";

/** `isExact` where the lines, laid over the old version, were found to give the new one. */
export function changeLines(
  old: Compilation,
  now: Compilation,
  changes: readonly Change[],
): { lines: string[]; isExact: boolean } {
  // A line that has changed too much to be matched is removed and stated afresh.
  const attempts = [false, true].map((afresh) => linesFor(now, changes, afresh));
  const exact = attempts.find((lines) => {
    const text = ['uses "base"', ...lines].join("\n");
    const files = [{ path: "house.rules", pack: "house rules", text }];
    const layer: Pack = {
      name: "house rules",
      files,
      uses: new Map([["base", old.pack]]),
      spreadsheets: new Map(),
    };
    const result = compile(layer);
    return result.runnable && diff(now, result).changes.length === 0;
  });
  return { lines: exact ?? attempts[0] ?? [], isExact: exact !== undefined };
}

function linesFor(now: Compilation, changes: readonly Change[], afresh: boolean): string[] {
  const blocks = new Map<string, string[]>();
  for (const change of changes) {
    const { kind, name, field, isEntry, before, after } = change;
    const subject = subjectOf(change);
    const isLookup = kind === "lookup" && !isEntry;
    const say = ([first = "", ...rest]: readonly string[], ...more: string[]) =>
      blocks.set(first, [...(blocks.get(first) ?? rest), ...more]);
    if (change.change === "renamed") say([tellChange(change).replace("Renamed", "rename")]);
    else if (field === undefined && !after) say([`remove ${subject}`]);
    else if (field === undefined && after && isEntry)
      say([subject, ...indented(after.text.split("\n").filter(Boolean))]);
    else if (field === undefined && after)
      say(linesAt(after.span).map((line, at) => (before && at === 0 ? `change ${line}` : line)));
    else if (isLookup) {
      const { header = [] } =
        now.layered.lookups.find((each) => each.name.key === nameKey(name)) ?? {};
      const heading = [`change ${subject}`, `  | ${header.map(({ text }) => text).join(" | ")} |`];
      const gone =
        before && change.isLine ? [`remove | ${before.text.split("|")[1]?.trim()} |`] : [];
      const come = !after ? [] : change.isLine ? [`new ${after.text}`] : linesAt(after.span);
      const known = blocks.get(heading[0] ?? "") ?? [];
      say(heading, ...indented([...gone, ...come]).filter((line) => !known.includes(line)));
    } else if (!after && before && change.member && !isEntry && kind !== "encounter")
      say([`remove ${name}'s ${field}`]);
    else say([`change ${subject}`], ...indented(nested(change.under, memberLines(change, afresh))));
  }
  return [...blocks].flatMap(([first, rest], at) => [...(at > 0 ? [""] : []), first, ...rest]);
}

function memberLines(change: Change, afresh: boolean): string[] {
  const { field, before, after, isEntry, isLine, under } = change;
  if (after && !isLine) {
    const passage = linesAt(after.span);
    return isEntry && !/^(hidden )?action /i.test(passage[0] ?? "")
      ? [`${field}: ${after.text}`]
      : passage;
  }
  // A `when` or a gate is quoted without the lines under it.
  const passage = after ? linesAt(after.span) : [];
  const come = passage[0]?.startsWith(after?.text ?? "")
    ? passage
    : (after?.text.split("\n") ?? []);
  // Under a gate, a line with neither word would replace all the others.
  if (before && after && (change.member || !(afresh || under.length > 0))) return come;
  const gone = before ? [`remove ${before.text.split("\n")[0]}`] : [];
  return [...gone, ...come.map((line, at) => (at === 0 ? `new ${line}` : line))];
}

function nested(under: readonly string[], lines: readonly string[]): readonly string[] {
  return under.reduceRight(
    (inner, opening) => [/^when /.test(opening) ? opening : `${opening}:`, ...indented(inner)],
    lines,
  );
}

/** The line that something is on and those under it, at the left margin. */
function linesAt({ file, start }: Span): string[] {
  const { line, column } = positionOf(file, start);
  const lineStart = start - column + 1;
  const end = lineStart + lineText(file, line).length;
  const [first = "", ...rest] = passageAt({ file, start: lineStart, end });
  return [first.replace(/^\s*((change|new) )?/i, ""), ...rest];
}
