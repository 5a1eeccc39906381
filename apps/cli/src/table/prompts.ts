/** Questions at a terminal. Only an interactive run loads this. */
import { autocomplete, isCancel, text } from "@clack/prompts";
import type { Option } from "@houserule/packs/table";
import { foldName } from "@houserule/project";
import type { Asks, Typed } from "@houserule/project/table";
import { colours, printable } from "../terminal/output.ts";
import { optionHint, questionSource, questionTitle } from "./question-view.ts";

const VISIBLE = 12;
const GO_BACK = -1;
const HINT = -2;

export async function prompt(asks: Asks, canGoBack: boolean): Promise<Typed | undefined> {
  const { question } = asks;
  const title = printable(questionTitle(asks));
  if (question.is === "choice") return pick(title, question.options, canGoBack, asks.isTactical);
  const isDie = question.is === "die";
  const hints = [
    ...(isDie ? ["the faces, or Enter to have it rolled"] : []),
    ...(canGoBack ? ['"back" goes back'] : []),
    "Esc cancels",
  ];
  const message = [title, ...questionSource(question).map(printable)].join("  ");
  const typed = await text({
    message,
    placeholder: hints.join("; "),
    defaultValue: isDie ? "roll" : "",
  });
  return isCancel(typed) ? undefined : typed.trim() || (isDie ? "roll" : "");
}

async function pick(
  message: string,
  given: readonly Option[],
  canGoBack: boolean,
  canHint: boolean,
): Promise<Typed | undefined> {
  const options = [
    ...given.map((option, value) => ({
      value,
      label: printable(option.name),
      hint: printable(optionHint(option)),
    })),
    ...(canHint
      ? [{ value: HINT, label: colours.italic("? hint"), hint: "the chance of winning with each" }]
      : []),
    ...(canGoBack ? [{ value: GO_BACK, label: colours.italic("← back"), hint: "" }] : []),
  ];
  const place = await autocomplete({
    message,
    options,
    maxItems: VISIBLE,
    filter: (search, { label = "" }) => foldName(label).includes(foldName(search)),
    validate: (value) => (value === undefined ? "Nothing matches that." : undefined),
  });
  if (isCancel(place)) return undefined;
  if (place === HINT) return "hint";
  return place === GO_BACK ? "back" : { picked: given[place]?.name ?? "" };
}

export async function promptForName(): Promise<string | undefined> {
  const name = await text({
    message: "What is the character called?",
    validate: (typed) => (typed?.trim() ? undefined : "Give a name."),
  });
  return isCancel(name) ? undefined : name;
}
