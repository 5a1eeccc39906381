/** A diff, laid out for the terminal. */
import { type Change, type Diff, lineChanges, partOf, subjectOf } from "@houserule/project/diff";
import { counted } from "@houserule/text";
import { colours } from "../terminal/output.ts";

/** What a new thing says is worth showing only while it is short. */
const SHORT = 6;

export function changeLines({ changes }: Diff): string[] {
  const { green, red, yellow, bold, dim } = colours;
  return changes.flatMap((change, place) => {
    const subject = subjectOf(change);
    const { before, after, field } = change;
    const verdict = change.bump === "major" ? dim("  (major)") : "";
    if (field === undefined) {
      if (!after) return red(`- ${subject}`) + verdict;
      if (!before) {
        if (after.value !== undefined) return green(`+ ${subject} = ${after.text}`);
        const lines = after.text ? after.text.split("\n") : [];
        return [
          green(`+ ${subject}`),
          ...(lines.length > SHORT ? [] : lines.map((line) => dim(`    ${line}`))),
        ];
      }
      const what =
        change.change === "renamed"
          ? `renamed from ${before.text}`
          : `${before.text} → ${after.text}`;
      return `${yellow("~")} ${bold(subject)}${change.isEntry || change.change === "renamed" ? "," : ":"} ${what}${verdict}`;
    }
    const previous = changes[place - 1];
    const heading =
      previous && subjectOf(previous) === subject ? [] : [`${yellow("~")} ${bold(subject)}`];
    const [first, ...rest] = detail(change);
    return [...heading, ...[first + verdict, ...rest].map((line) => `    ${line}`)];
  });
}

function detail(change: Change): string[] {
  const { before, after, isLine } = change;
  if (change.change === "renamed") return [`${after?.text}, renamed from ${before?.text}`];
  const part = partOf(change);
  if (before?.text === after?.text)
    return [`${part || change.field}: the same line, which now means something else`];
  const isShort = (text = "") => !text.includes("\n") && text.length < 40;
  if (!isLine && isShort(before?.text) && isShort(after?.text)) {
    return [`${part}: ${before?.text || "nothing"} → ${after?.text || "nothing"}`];
  }
  const tints = { "+": colours.green, "-": colours.red, " ": colours.dim };
  const lines = lineChanges(change).map(({ sign, text }) => tints[sign](`${sign} ${text}`));
  return part ? [`${part}:`, ...lines.map((line) => `  ${line}`)] : lines;
}

const MEANINGS = {
  major: "major: something that others can refer to is gone or different in kind",
  minor: "minor: all that others can refer to is still there",
  patch: "patch: the rules play as they did",
};

export function verdictLines({ bump, changes, wording }: Diff): string[] {
  if (bump === "none") return ["No change."];
  const examples = wording.filter(({ kind, isEntry }) => kind === "example" && !isEntry).length;
  const parts = [
    ...(changes.length > 0 ? [`${counted(changes.length, "change")} to the rules`] : []),
    ...(wording.length > examples ? [`${wording.length - examples} to the prose`] : []),
    ...(examples > 0 ? [`${examples} to the examples`] : []),
  ].join(", ");
  return [
    `${changes.length > 0 ? parts : parts.replace(/^\d+/, (count) => counted(Number(count), "change"))}.`,
    `This is ${MEANINGS[bump]}.`,
  ];
}
