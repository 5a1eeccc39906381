/** Finishes a half-typed line, just enough for the compiler to reach the name at the cursor. */
import { type SourceFile, syntaxErrorsOf } from "@houserule/compiler";
import { endingsOf } from "./snippets.ts";
import {
  closersOf,
  isBareName,
  isHeaderRow,
  isRow,
  namesMember,
  startsHead,
  type Typing,
} from "./typing.ts";

/** Letters that make any name unknown, and turn no name into a keyword. */
const marker = "zqxzq";

export interface Mended {
  readonly file: SourceFile;
  /** Where the cursor has come to. */
  readonly offset: number;
}

/** What must follow, where a line's form does not say. The first row that matches is taken. */
const forms: readonly { opening: RegExp; endings?: string[]; body?: string }[] = [
  { opening: /^(?:with |change )?(?:option|unit) /i, endings: [" = 0"] },
  { opening: /^(?:change )?(?:table|lookup) /i, body: "| name | x |" },
  { opening: /^(?:(?:change|extend) )?(?:kind|sheet|encounter) /i, body: "x = 0" },
  { opening: /^(?:change|remove) /i, endings: [": x"], body: "x: x" },
  { opening: /^rename /i, endings: [" to x", ": x to x"] },
  { opening: /^when /i, body: "forbid x" },
  { opening: /^for each .* in all /i, body: "stop" },
  { opening: /^[^:=(]*\([^=]*:/, endings: [" = 0"] },
];

const gate = /^[^:=("]*\d *: */;

/** An `if` may be open inside any of the brackets, and a bracket may be open from the line above. */
function waysToClose(closers: string, { continues }: Typing): string[] {
  const all = continues ? [closers, `${closers})`, `${closers}))`] : [closers];
  const withElse = all.flatMap((each) =>
    Array.from({ length: each.length + 1 }, (_, at) =>
      [" else 0", " then 0 else 0"].map((ending) => each.slice(0, at) + ending + each.slice(at)),
    ),
  );
  return [...all, ...withElse.flat()].slice(0, mostEndings);
}

/** Each is tried by parsing the declaration again. */
const mostEndings = 12;

/** A modifier's amount is checked only once its target is known; a `require` needs nothing else. */
const guardOrAmount = /^(?:new +)?(?:(?:applies +)?when|add|subtract) +/i;

/** The likeliest first. */
export function* mendingsOf(typing: Typing): Generator<Mended> {
  const { before, after, indentation } = typing;
  const closers = (closersOf(before) ?? "").replace("\n", "");
  const closed = waysToClose(closers, typing);
  const clause = before.replace(gate, "");
  const isChange = /^change /i.test(typing.heads[0] ?? "") && typing.setting !== "statements";
  const mend = (opening: string, rests: readonly string[]): Mended[] => {
    const rest = [...new Set(rests)].find((each) => parses(typing, opening + marker + each));
    if (rest === undefined) return [];
    // Half typed, a line of a `change` replaces no earlier one, and so is checked only if it is new.
    const asNew = isChange ? [`new ${opening.replace(/^(?:new|remove) +/i, "")}`] : [];
    return [opening, ...asNew].map((each) => mended(typing, each, rest));
  };

  if (isRow(typing)) {
    const missing = barsIn(typing.siblings.at(-1) ?? "") - barsIn(before + after);
    const rest = closers + after + " |".repeat(Math.max(missing, 0));
    yield mended(typing, before, rest.includes("|") ? rest : `${rest} |`);
    // A header is matched to fields only for a row under it.
    if (isHeaderRow(typing)) {
      const header = `${rest.trimEnd().replace(/\|?$/, "")} |`;
      const row = (isChange ? "new " : "") + "| x ".repeat(barsIn(before + header) - 1);
      yield mended(typing, before, `${header}\n${indentation}${row}|`);
    }
  } else if (startsHead(typing)) {
    yield* mend(before, [after.includes(":") ? after : ": x"]);
  } else if (isChange && namesMember(typing)) {
    yield mended(typing, before, /[:=]/.test(after) ? after : " = 0");
  } else if (!isBareName(typing)) {
    const { endings = endingsOf(clause), body = "stop" } =
      forms.find(({ opening }) => opening.test(clause)) ?? {};
    const whole = ["", ...endings].flatMap((ending) => closed.map((each) => each + ending));
    const withBody = whole.map((each) => `${each}\n${indentation}\t${body}`);
    yield* mend(before, [after, closers + after, ...whole, ...withBody]);
    if (/^(?:change|remove) [^:]*$/i.test(before))
      yield* mend(before, [`: x\n${indentation}\tx: x`]);
  }
  const opening = guardOrAmount.exec(clause)?.[0];
  if (opening === undefined || typing.setting === "statements") return;
  const requirements = closed.map((each) => `${each} else ""`);
  yield* mend(`require ${clause.slice(opening.length)}`, requirements);
}

function barsIn(row: string): number {
  return row.split("|").length - 1;
}

function mended({ file, start, end }: Typing, opening: string, rest: string): Mended {
  const text = file.text.slice(0, start) + opening + marker + rest + file.text.slice(end);
  return { file: { ...file, text }, offset: start + opening.length };
}

const nextBlock = /[\r\n][^\s/]|$/;

/** Reads only the declaration around the line, so trying many endings costs little. */
function parses({ file, blockStart, start, end }: Typing, line: string): boolean {
  const lead = file.text.slice(blockStart, start);
  const tail = file.text.slice(end);
  const text = lead + line + tail.slice(0, tail.search(nextBlock));
  return !syntaxErrorsOf({ ...file, text }).some(
    ({ span, severity }) =>
      severity === "error" && span.end >= lead.length && span.start <= lead.length + line.length,
  );
}
