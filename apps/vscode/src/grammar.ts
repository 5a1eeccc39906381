/**
 * Colours by wording alone, until the server says what each name is. Names are plain words, so
 * most keywords count only where a line opens with them: `Chain of command` holds none.
 */
import { keywords, openersOf, type SortOfLine } from "@houserule/compiler";

interface Rule {
  readonly name?: string;
  readonly match?: string;
  readonly begin?: string;
  readonly end?: string;
  readonly include?: string;
  readonly captures?: Record<number, Rule>;
  readonly beginCaptures?: Record<number, Rule>;
  readonly patterns?: readonly Rule[];
}

const re = String.raw;
const scope = (name: string): Rule => ({ name: `${name}.houserule` });
const use = (...names: string[]): Rule[] => names.map((name) => ({ include: `#${name}` }));
const captures = (...rules: Rule[]) => Object.fromEntries(rules.map((rule, at) => [at + 1, rule]));

const wordStart = re`(?<![\p{L}\p{N}_]|\p{L}[-'’])`;
const wordEnd = re`(?![\p{L}\p{N}_]|-\p{L})`;
const words = (list: string): string => `${wordStart}(?i:${list})${wordEnd}`;
/** The longest first, since a pattern takes the first that fits. */
const anyOf = (phrases: readonly string[]): string =>
  words(phrases.toSorted((a, b) => b.length - a.length).join("|"));
const token = (name: string, match: string): Rule => ({ ...scope(name), match });

const keyword = scope("keyword.control");
const declarer = scope("storage.type");
const typeName = scope("entity.name.type");
const field = scope("variable.other.property");
const callable = scope("entity.name.function");
const constant = scope("variable.other.enummember");

/** Past the indentation, or past a gate's colon. */
const opening = re`(?:^|\G)\s*`;
const edit = re`(?:((?i:change|extend|new|remove|rename))\s+)?`;
const name = re`(\[[^\]]*\]|(?:(?!//)[^\s:=()|"“>#])(?:(?!//)[^:=()|"“])*?)`;
const lineEnd = re`(?=\s*(?://|$))`;

/** The rest of a line, and of those that continue it after a comma or a sign. */
function line(begin: string, heads: readonly Rule[], patterns: readonly Rule[]): Rule {
  const end = re`(?<![,+*/=<>\n-])$|^\s*$`;
  return { begin, end, beginCaptures: captures(...heads), patterns };
}

const { declarations, members, statements, exampleStatements, subjects, ...inFormulas } =
  keywords();

/** The lines that name a whole thing, or several, to take away or reshape. */
const reshapers = declarations.filter(({ openers }) =>
  openers.some((opener) => /^(remove|rename|change )/.test(opener)),
);
const reshaping = `${anyOf(openersOf(reshapers))}|${words("change")}(?=\\s+${words("chapter|section")}\\s)`;
const closings = reshapers.flatMap(({ joints }) => joints.filter((joint) => joint.includes(" ")));

/** These have patterns of their own, which colour the names in them too. */
const opensWithName = ["new", "remove", "action", "also called"];

/** Sorts of line that open alike, as the two sorts of `for each` do, cannot be told apart here. */
function linesOf(sorts: readonly SortOfLine[], lead: string, patterns: readonly Rule[]): Rule[] {
  const openers = openersOf(sorts).toSorted((a, b) => b.length - a.length);
  return openers.map((opener) => {
    const own = sorts.flatMap(({ openers, joints }) => (openers.includes(opener) ? joints : []));
    const joints = own.length > 0 ? [token("keyword.control", anyOf(own))] : [];
    const begin = re`${lead}(${words(opener)})(?!\s*=|[^:=("“\[/]*:)`;
    return line(begin, [keyword, keyword], [...joints, ...patterns]);
  });
}

const repository: Record<string, Rule> = {
  comment: token("comment.line.double-slash", "//.*"),
  hole: { ...scope("meta.embedded"), begin: "\\{", end: "\\}|$", patterns: use("formula") },
  text: {
    ...scope("string.quoted.double"),
    begin: '["“„]',
    end: '["”“]|$',
    patterns: [token("constant.character.escape", re`\{\{`), ...use("hole")],
  },
  amount: token(
    "constant.numeric",
    re`${wordStart}(?:\d*[dD](?:\d+|%|[fF]${wordEnd})[\w!]*|\d+(?:\.\d+)?%?)`,
  ),
  formula: {
    patterns: [
      ...use("comment", "text", "amount", "hole"),
      token("variable.other.enummember", re`\[[^\]]*\]`),
      { begin: re`\(`, end: re`\)|^(?=\s*$)`, patterns: use("formula") },
      token("constant.language", words("yes|no|none")),
      token("variable.language", words("me|my|its?|this")),
      token("keyword.operator.word", re`(?<=% )${words("of")}`),
      token("keyword.control", words("if|then|else|as before")),
      token("keyword.operator.word", re`${words("(?:sorted by )?(?:highest|lowest)")}(?= )`),
      token("keyword.operator.word", anyOf([...inFormulas.values, ...inFormulas.operators])),
      token("keyword.operator", re`<=|>=|[+*/=<>×÷−]|(?<!\p{L})-|-(?!\p{L})`),
    ],
  },
  type: {
    patterns: [
      token("storage.modifier", anyOf(inFormulas.types.filter((type) => type !== "yes or no"))),
      token("support.type", words("yes or no|number|fraction|dice|text")),
    ],
  },
  /** After a colon, a word may be a type or a value; a formula starts only at `=` or `pool`. */
  value: {
    patterns: [
      ...use("comment", "text", "type", "amount"),
      line(
        re`(${words("pool")})(?=\s+(?i:up|from))`,
        [declarer],
        [token("keyword.control", words("up to|from")), ...use("formula")],
      ),
      line("(=)", [scope("keyword.operator")], use("formula")),
      token("constant.language", re`${words("yes|no|none")}${lineEnd}`),
    ],
  },
  parameters: {
    begin: re`\(`,
    end: re`\)|^(?=\s*$)`,
    patterns: [token("variable.parameter", re`\p{L}[^:,()]*(?=:)`), ...use("comment", "type")],
  },
  row: {
    begin: re`^\s*((?i:new|remove))?\s*(?=\|)`,
    beginCaptures: captures(keyword),
    end: "$",
    patterns: [
      ...use("comment"),
      token("punctuation.separator.table", re`\|(?:\s*:?-{2,}:?\s*(?=\|))?`),
      { begin: re`(?<=\|)\s*=`, end: re`(?=\|)|$`, patterns: use("formula") },
      ...use("amount"),
    ],
  },
  declaration: {
    patterns: [
      { match: re`^(${words("example")})(.*?)${lineEnd}`, captures: captures(declarer, callable) },
      line(
        re`^(${reshaping})\s+(${anyOf(subjects)}(?!\s*:))?`,
        [keyword, declarer],
        [
          ...use("comment", "text"),
          line(`(${words("where")})`, [keyword], use("formula")),
          token("keyword.control", re`${anyOf(closings)}${lineEnd}`),
          token("keyword.control", re`${words("in")}(?=\s*["“])|${words("to")}(?!.*\sto\s)`),
          { match: re`\G${name}\s*:`, captures: captures(typeName) },
        ],
      ),
      line(
        re`^${edit}(${words("kind|sheet|table|encounter(?: of)?")})(?!\s*:)`,
        [keyword, declarer],
        [
          ...use("comment", "text"),
          token("keyword.control", re`${words("is an?")}|${words("from")}(?=\s*["“])`),
          token("entity.name.type", re`[\p{L}\p{N}'’-]+`),
        ],
      ),
      line(
        re`^${edit}(${words("unit|option|lookup")})\s+${name}(?=\s*(?:[:=]|//|$))`,
        [keyword, declarer, field],
        use("value"),
      ),
      {
        match: re`^${edit}${name}\s*:\s*(.*?)${lineEnd}`,
        captures: captures(keyword, typeName, constant),
      },
      ...linesOf(declarations, "^()", use("comment", "text")),
    ],
  },
  statement: {
    patterns: linesOf(
      [...statements, ...exampleStatements, ...members].filter(
        ({ openers }) => !openers.some((opener) => opensWithName.includes(opener)),
      ),
      re`${opening}(?:((?i:new|remove))\s+)?`,
      use("formula"),
    ),
  },
  member: {
    patterns: [
      line(
        re`^\s*${edit}(${words("(?:hidden )?action")})\s+${name}(?=\s*(?:[(:]|//|$))`,
        [keyword, declarer, callable],
        use("parameters", "value"),
      ),
      {
        begin: re`^\s+([^:=()"|>#]+?)\s+(\d+)(?:\s+((?i:replaces))([\d, ]+))?\s*:`,
        beginCaptures: captures(field, scope("constant.numeric"), keyword, {
          patterns: use("amount"),
        }),
        end: "$",
        patterns: use("statement", "comment"),
      },
      line(re`^\s+(${words("like|also called")})\s*:`, [keyword], use("comment")),
      line(re`^\s*${edit}${name}\s*(?=\()`, [keyword, callable], use("parameters", "value")),
      line(re`^\s*${edit}${name}\s*(?=[:=])`, [keyword, field], use("value")),
      line(re`^\s+(${words("remove")})`, [keyword], use("comment")),
    ],
  },
};

export const grammar = {
  name: "Houserule",
  scopeName: "source.houserule",
  patterns: [
    token("markup.heading", re`^\s*#.*`),
    {
      ...scope("comment.block.documentation"),
      begin: re`^\s*((?i:new))?\s*>`,
      beginCaptures: captures(keyword),
      end: "$",
      patterns: [token("constant.character.escape", re`\{\{`), ...use("hole")],
    },
    ...use("comment", "row", "declaration", "statement", "member"),
  ],
  repository,
};
