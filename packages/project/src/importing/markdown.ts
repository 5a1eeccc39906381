/** GitHub's Markdown, and the Homebrewery's additions to it. */
import { MOST } from "@houserule/compiler";
import { Mistake } from "@houserule/engine/reference";
import markdownIt from "markdown-it";

const FRONT_MATTER = /^---\n(?=\w[\w -]*:)(?:.*\n){1,40}?---\n/;
const IS_BREW = /^(?:\\page|\\column|```metadata|\{\{[^\s{}]* *$)/m;
/** Markdown would take the two stars of `3d6*10 or 2d6*5` for italics, and leave `3d610`. */
const TIMES = /(?<=\d)\*(?=[\p{L}\d(])|(?<=[\p{L})])\*(?=\d)/gu;
/** Stands for one while the marks are read. */
const STAR = "\uffff";
const NEEDS_NO_END =
  /^(?:w?br|hr|img|p|div|center|li|[uo]l|d[dlt]|t(?:[dhr]|able|head|body|foot)|col(?:group)?|html|head|body)$/i;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})(\w*)/;

export function htmlOfMarkdown(source: string): string {
  const text = source.replace(/\r\n?/g, "\n").replace(FRONT_MATTER, "");
  const isBrew = IS_BREW.test(text);
  const parts = betweenFences(text).map(({ text, language }) => {
    if (language !== undefined) return /^(?:metadata|css|snippets)$/.test(language) ? "" : text;
    // Jekyll's attribute lists go. A footnote of one word would pass for a link's address.
    const kept = text.replace(/\{: ?[.#\w][^{}\n]*\}/g, "").replace(/^\[\^/gm, "\n\\[^");
    const plain = withoutLayout(kept, isBrew);
    return withSquareTables(withTablesUnquoted(plain).split("\n"), isBrew).join("\n");
  });
  const html = markdownIt({ html: true }).render(parts.join("\n").replace(TIMES, STAR));
  return withBlanksKept(html.replaceAll(STAR, "*"));
}

/** In `roll <stat> + <skill bonus>`, what looks like a tag and is never closed is the author's words. */
function withBlanksKept(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w-]+/g));
  return html.replace(/<([a-z][\w-]*)[^<>=]*(?<!\/)>/gi, (tag, name: string) =>
    closed.has(name.toLowerCase()) || NEEDS_NO_END.test(name) ? tag : `&lt;${tag.slice(1)}`,
  );
}

function betweenFences(text: string): { text: string; language?: string }[] {
  const parts: { lines: string[]; language?: string }[] = [{ lines: [] }];
  let fence: string | undefined;
  for (const line of text.split("\n")) {
    const [, mark, language = ""] = FENCE.exec(line) ?? [];
    const closes = fence !== undefined && mark?.startsWith(fence);
    if (mark && !fence) {
      fence = mark;
      parts.push({ lines: [], language });
    }
    parts.at(-1)?.lines.push(line);
    if (closes) {
      fence = undefined;
      parts.push({ lines: [] });
    }
  }
  return parts.map(({ lines, ...part }) => ({ ...part, text: lines.join("\n") }));
}

/** Page breaks, frames and styles say how the Homebrewery sets the text, and are no part of it. */
function withoutLayout(text: string, isBrew: boolean): string {
  const classes = String.raw`(?:[\w#,;:%.=-]|"[^"\n]*"|\([^()\n]*\))*`;
  const span = new RegExp(String.raw`\{\{(${classes}) ?((?:(?!\{\{|\}\}).)*)\}\}`, "g");
  const unwrapped = (line: string): string => {
    const inner = line.replace(span, (_, style: string, words: string) =>
      /\b(?:pageNumber|footnote|watermark|artist)\b/.test(style) ? "" : words,
    );
    return inner === line ? line : unwrapped(inner);
  };
  // Markdown inside an HTML block is read only if blank lines part them.
  const spaced = text.replace(/^[ \t]*<\/?div\b[^<>]*>[ \t]*$/gm, "");
  if (!isBrew) return spaced.replace(/(?<=\*\*) *:: +/g, " ");
  return spaced
    .replace(/^\{\{toc\b.*\n(?:(?!\}\}\s*$).*\n)*/gm, "")
    .split("\n")
    .map((line) =>
      unwrapped(line)
        .replace(
          new RegExp(
            String.raw`^(>?) *(?:\\(?:page|column)\w*.*|\{\{${classes}|\}\}|:+|\{${classes}\}) *$`,
          ),
          "$1",
        )
        .replace(new RegExp(String.raw`(?<=[)*_]|\) )\{${classes}\}`, "g"), "")
        .replace(/^(.*?) *::(?: +|$)(.*)$/, "$1 $2\n"),
    )
    .join("\n");
}

/** A stat block has its table inside a quotation, which the book does not show anyway. */
function withTablesUnquoted(text: string): string {
  return text.replace(
    /(?:^ {0,3}>[> ]*\|.*(?:\n|$)){2,}/gm,
    (rows) => `\n${rows.replace(/^[> ]+/gm, "")}\n`,
  );
}

function cellsIn(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/);
}

/** The row of dashes under a header. */
function isRule(line: string): boolean {
  const cells = cellsIn(line).map((cell) => cell.trim());
  return cells[0] !== "" && cells.every((cell) => /^(?::?-+:?)?$/.test(cell));
}

/**
 * Gives each table one header row, as wide as its widest row, since GitHub's rules would drop the
 * rest. The Homebrewery has several header rows, and `^` for a cell that goes on from the one above.
 */
function withSquareTables(lines: readonly string[], isBrew: boolean): string[] {
  const squared: string[] = [];
  const isRow = (line = "") => line.includes("|") && !/^\s*[>#]/.test(line);
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (!isRow(line) || !isRow(squared.at(-1)) || !isRule(line)) {
      squared.push(line);
      continue;
    }
    const headers = [cellsIn(squared.pop() ?? "")];
    while (squared.at(-1)?.trimStart().startsWith("|"))
      headers.unshift(cellsIn(squared.pop() ?? ""));
    const rows: string[][] = [];
    while (isRow(lines[at + 1])) rows.push(cellsIn(lines[++at] ?? ""));
    const width = [...headers, ...rows].reduce((widest, { length }) => Math.max(widest, length), 0);
    if (width * (headers.length + rows.length) > MOST.words) throw tooManyCells(headers);
    const columns = Array.from({ length: width }, (_, column) => column);
    // Elsewhere, `5^` is a number with a footnote, and `x^2^` has a power.
    const goesOn = isBrew || headers.length > 1 ? /\^$/ : /(?:^|\s)\^$/;
    const header = columns.map((at) => joinedDown(headers, at, goesOn).findLast(Boolean) ?? "");
    const body = columns.map((at) => joinedDown(rows, at, goesOn));
    const all = [
      header,
      header.map(() => "-"),
      ...rows.map((_, row) => body.map((cells) => cells[row])),
    ];
    squared.push("", all.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), "");
  }
  return squared;
}

function tooManyCells([header = []]: readonly string[][]): Mistake {
  const [opening, limit] = [header.join("|").trim().slice(0, 40), MOST.words.toLocaleString("en")];
  return new Mistake(
    "bad-file",
    `The table headed "${opening}" is past the limit of ${limit} cells.`,
  );
}

/** A column's cells, where each that is joined to those above it has the text of them all. */
function joinedDown(
  rows: readonly (readonly string[])[],
  column: number,
  goesOn: RegExp,
): string[] {
  const runs: string[][] = [];
  for (const cell of rows.map((row) => row[column] ?? "")) {
    if (goesOn.test(cell) && runs.length > 0) runs.at(-1)?.push(cell.slice(0, -1).trim());
    else runs.push([cell.trim()]);
  }
  return runs.flatMap((run) => Array<string>(run.length).fill(run.join(" ").trim()));
}
