/** The forms of line that belong in each place. */
import type { Setting } from "./setting.ts";
import type { Typing } from "./typing.ts";

/** Each is written with `<blanks>`, which are numbered in order. */
const declarations = [
  "kind <Name>\n\t<field>: <number>",
  "sheet <Name>\n\t<field>: <number> = <0>",
  "table <Kind>\n\t| name | <field> |\n\t| <Name> | <value> |",
  "lookup <name>\n\t| <key> | <result> |\n\t| <1> | <value> |",
  "option <name>: <number> = <0>",
  "unit <name>",
  "example <title>\n\texpect <condition>",
  "encounter of <Sheet>\n\tout when <condition>\n\teach round\n\t\t<>",
  'uses "<pack>"',
  "change <Kind>: <Name>\n\t<>",
  "change sheet <Name>\n\t<>",
  "change kind <Name>\n\t<>",
  "change table <Kind>\n\t| name | <field> |\n\t| <Name> | <value> |",
  "change option <name> = <value>",
  "extend sheet <Name>\n\t<>",
  "remove <Kind>: <Name>",
  "rename <Kind>: <Name> to <New name>",
];

const requirement = 'require <condition> else "<message>"';

const effects = [
  "add <amount> to <field>",
  "subtract <amount> from <field>",
  "multiply <field> by <amount>",
  "raise <field> to <amount>",
  "lower <field> to <amount>",
  "allow <field>",
  "forbid <field>",
  "when <condition>\n\t<>",
  "before <action>\n\t<>",
  "after <action>\n\t<>",
  "each round\n\t<>",
  requirement,
];

const action = "action <name>\n\t<>";
const family = "for each <item> in all <Kind>\n\t<>";
const ofEntries = [action, "applies when <condition>", "every <time>\n\t<>", "when it ends\n\t<>"];
const alias = "also called: <name>";

const statements = [
  "let <name> = <formula>",
  "set <field> to <formula>",
  "increase <field> by <formula>",
  "decrease <field> by <formula>",
  "if <condition>\n\t<>",
  "else\n\t<>",
  "else if <condition>\n\t<>",
  "for each <item> in <list>\n\t<>",
  "repeat <number> times\n\t<>",
  "repeat while <condition>\n\t<>",
  "do <action>",
  "give <Entry> to <sheet>",
  "take <Entry> from <sheet>",
  "choose <name> from <list>",
  'say "<text>"',
  "pass <time>",
];

const forms: Record<Setting, readonly string[]> = {
  top: declarations,
  kind: [...ofEntries, ...effects, family, alias],
  sheet: [action, "effects from <fields>", ...effects, family],
  entry: ["like: <Entry>", ...effects, ...ofEntries, alias],
  guarded: effects,
  encounter: ["out when <condition>", "at start\n\t<>", "each round\n\t<>"],
  statements: [...statements, requirement, 'referee "<text>"', "result <formula>", "stop"],
  example: [
    "expect <condition>",
    "expect refusal of <action>",
    "expect chance of (<condition>) is <chance>",
    "expect average of (<formula>) is about <number>",
    "dice <faces>",
    "all dice",
    "choices <answers>",
    "with option <name> = <value>",
    "fight <side> against <side>",
    ...statements,
  ],
  "example sheet": ["like: <Sheet>"],
  grid: [],
  nothing: [alias],
};

export interface Form {
  /** Its opening words. */
  readonly label: string;
  /** Its first line, as it reads. */
  readonly shape: string;
  readonly snippet: string;
}

export function formsFor(setting: Setting, { heads }: Typing): Form[] {
  const edits = heads.length === 1 && /^change /i.test(heads[0] ?? "") && setting !== "grid";
  return [...forms[setting], ...(edits ? ["new <line>", "remove <line>"] : [])].map((form) => {
    let blank = 0;
    const [first = ""] = form.split("\n");
    return {
      label: first.replace(/ *[<("].*/, ""),
      shape: first.replace(/[<>]/g, ""),
      snippet: form.replace(/<([^>]*)>/g, (_, text) => `\${${++blank}${text && `:${text}`}}`),
    };
  });
}

export const formulaWords = [
  ...["if", "not", "roll", "roll each", "roll on", "half of", "twice", "all", "new"],
  ...["my", "its", "me", "it", "this", "yes", "no", "none", "as before"],
];

export const joiningWords = [
  ...["and", "or", "is", "is not", "has", "per", "where", "then", "else"],
  ...["sorted by highest", "sorted by lowest"],
];

export const typeWords = [
  "yes or no",
  "one of",
  "list of",
  "ranks of",
  "optional",
  "own",
  "dice of",
];

export const poolWords = ["pool up to", "pool from"];
