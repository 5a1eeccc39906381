/**
 * Colours by wording alone, until the server says what each name is. Names are plain words, so
 * most keywords count only where a line opens with them: `Chain of command` holds none.
 */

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

function statement(openers: string, separators?: string): Rule {
  const own = separators ? [token("keyword.control", words(separators))] : [];
  const begin = re`${opening}(?:((?i:new|remove))\s+)?(${words(openers)})(?!\s*=|[^:=("“\[/]*:)`;
  return line(begin, [keyword, keyword], [...own, ...use("formula")]);
}

const repository: Record<string, Rule> = {
  comment: token("comment.line.double-slash", "//.*"),
  hole: { ...scope("meta.embedded"), begin: "\\{", end: "\\}|$", patterns: use("formula") },
  text: {
    ...scope("string.quoted.double"),
    begin: '["“„]',
    end: '["”“]|$',
    patterns: [token("constant.character.escape", re`\{\{|\\.`), ...use("hole")],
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
      token("keyword.control", words("if|then|else|as before|do")),
      token(
        "keyword.operator.word",
        words(
          "and|or|not|is|has|per|where|(?:sorted by )?(?:highest|lowest)(?= )|roll(?: each| on)?|half of|twice|all|new",
        ),
      ),
      token("keyword.operator", re`<=|>=|[+*/=<>×÷−]|(?<!\p{L})-|-(?!\p{L})`),
    ],
  },
  type: {
    patterns: [
      token("storage.modifier", words("one of|list of|ranks of|dice of|optional|own")),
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
      line(re`^(${words("uses")})`, [keyword], use("comment", "text")),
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
      line(re`^(${words("remove|rename")})`, [keyword], [token("keyword.control", words("to"))]),
    ],
  },
  statement: {
    patterns: [
      statement("set|add|raise|lower", "to|as"),
      statement("increase|decrease|multiply", "by|as"),
      statement("subtract|take|choose", "from|as"),
      statement("give", "at rank|to|by|for"),
      statement("for each", "in|except"),
      statement("repeat(?: while)?", "times"),
      statement("fight", "against|for"),
      statement("expect(?: refusal of| chance of| average of)?", "about"),
      statement("when it ends|at start|applies when|out when|effects from|with option|all dice"),
      statement("let|if|else|do|result|stop|require|say|referee|pass|dice|choices"),
      statement("when|allow|forbid|before|after|each|every|column"),
    ],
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
      begin: re`^\s*>`,
      end: "$",
      patterns: [token("constant.character.escape", re`\{\{`), ...use("hole")],
    },
    ...use("comment", "row", "declaration", "statement", "member"),
  ],
  repository,
};
