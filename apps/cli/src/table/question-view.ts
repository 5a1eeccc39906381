import { areNumbers, type Option, type Question } from "@houserule/packs/table";
import type { Asks, Hint } from "@houserule/project/table";
import { percent } from "@houserule/text";
import { eventLines } from "../terminal/events.ts";
import { definitions } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export function questionTitle({ question, actor }: Asks): string {
  const name = (question.is === "die" && question.whose) || actor;
  const who = name ? `${name}: ` : "";
  if (question.is === "choice") return `${who}choose ${question.name}`;
  if (question.is === "value") return `${who}give ${question.name} (${question.type})`;
  const die = question.lowest === 1 ? `d${question.sides}` : "Fate die";
  const isAlone = question.dice === `1${die}` && question.place === 1;
  return `${who}roll ${isAlone ? die : `${question.dice}, die ${question.place} (${die})`}`;
}

/** The line of the rules that rolls, which says what the die is for; or what an action says of a value. */
export function questionSource(question: Question): string[] {
  if (question.is === "value" && question.prose) return [colours.dim(question.prose)];
  return question.is === "die" && question.site ? [colours.dim(question.site.text.trim())] : [];
}

export function optionHint({ facts, prose, outlook }: Option): string {
  return [outlook?.text, prose.replace(/\s+/g, " "), facts].filter(Boolean).join(" — ");
}

/** A question in full, after its news, for where there is no terminal to pick from a list in. */
export function questionLines(asks: Asks): string[] {
  const { question, news } = asks;
  const options = question.is === "choice" ? question.options : [];
  const numbered = !areNumbers(options.map(({ name }) => name));
  return [
    ...eventLines(news),
    colours.bold(questionTitle(asks)),
    ...questionSource(question).map((line) => `  ${line}`),
    ...definitions(
      options.map((option, at) => [
        `${numbered ? `${at + 1}. ` : ""}${option.name}`,
        optionHint(option),
      ]),
    ),
  ];
}

/** The suggestion first, and then the likeliest to win. */
export function hintLines({ fighter, choice, options }: Hint): string[] {
  const { bold, dim, green } = colours;
  const ranked = options.toSorted(
    (a, b) => Number(b.suggested) - Number(a.suggested) || b.chance - a.chance,
  );
  return [
    bold(`${fighter ? `${fighter}'s chance` : "The chance"} of winning, by ${choice}`),
    ...definitions(
      ranked.map(({ name, chance, margin, suggested }) => [
        name,
        `${percent(chance, 0).padStart(4)} ±${Math.ceil(100 * margin)}${suggested ? green("  suggested") : ""}`,
      ]),
    ),
    dim("From simulated fights, in which everyone then plays well."),
  ];
}
