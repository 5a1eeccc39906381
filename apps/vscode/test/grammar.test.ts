import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { highlight, keywords } from "@houserule/compiler";
import { expect, it } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { grammar } from "../src/grammar.ts";

const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
await oniguruma.loadWASM(readFileSync(wasm));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(JSON.stringify(grammar)),
});
const loaded = await registry.loadGrammar(grammar.scopeName);

/** The innermost scope of each character. */
function scopesOf(text: string): string[] {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    const scopes = Array(line.length + 1).fill("source");
    for (const { startIndex, endIndex, scopes: stack } of tokens)
      scopes.fill(stack.at(-1).replace(".houserule", ""), startIndex, endIndex);
    return scopes;
  });
}

it.each([
  ["kind Weapon is an Item", "is an", "keyword.control"],
  ["change Waffe: Schwert für Zwei // neu", "Schwert für Zwei", "variable.other.enummember"],
  ["  chain of command: list of Soldier", "chain of command", "variable.other.property"],
  ["  dice pool: dice = 2d6", "dice pool", "variable.other.property"],
  ["  weapon: Ball and chain", "and", "source"],
  ["    if race is Half-elf", "Half-elf", "source"],
  ["    let x = my level +\n      roll d20", "roll", "keyword.operator.word"],
  ["  degree 4 replaces 1: add rank to speed", "to", "keyword.control"],
  ['    say "see http://x {me}"', "//x", "string.quoted.double"],
  ['    say "see {me}"', "me", "variable.language"],
  ['    say "hit\\{me}"', "me", "variable.language"],
  ["  > It is 5 if you let it", "5 if", "comment.block.documentation"],
  ["  new > It is 5 if you let it", "5 if", "comment.block.documentation"],
  ["  | Rod and staff | = if x then 1 else 2 |", "then", "keyword.control"],
  ["  x = max(1,\n\nkind Spell", "kind", "storage.type"],
  ['    say "never closed\n    stop', "stop", "keyword.control"],
])("in %j, %j is %s", (text, piece, scope) => {
  const start = text.lastIndexOf(piece);
  expect(new Set(scopesOf(text).slice(start, start + piece.length))).toEqual(new Set([scope]));
});

const isKeyword = /^(?:keyword|storage|constant\.language|variable\.language|support)/;
const agreements: Record<string, (scope: string) => boolean> = {
  comment: (scope) => scope.startsWith("comment.line"),
  heading: (scope) => scope === "markup.heading",
  dice: (scope) => scope === "constant.numeric",
  keyword: (scope) => isKeyword.test(scope),
  name: (scope) => !isKeyword.test(scope) && !/^(?:string|comment)/.test(scope),
};

const { declarations, members, statements, exampleStatements, subjects } = keywords();
const formsOf = (indent, sorts) => sorts.flatMap(({ forms }) => forms.map((form) => indent + form));

it.each([
  ...formsOf("", declarations),
  ...formsOf("  ", members),
  ...formsOf("    ", [...statements, ...exampleStatements]),
  ...subjects.map((subject) => `remove ${subject} <name> with all that needs it`),
])("colours each of the grammar's words in %j", (form) => {
  const text = form
    .split("\n")[0]
    .replace("<line>", "Zz: 1")
    .replace(/<[^>]*>|round$/g, "Zz");
  const scopes = scopesOf(text);
  const plain = [...text.matchAll(/\b[a-z]{2,}/g)].filter(
    ({ index }) => !isKeyword.test(scopes[index]),
  );
  expect(plain.map(([word]) => word)).toEqual([]);
});

const rules = join(import.meta.dirname, "../../../rules");

it.each(readdirSync(rules))("agrees with the parser on nearly every word of %s", (pack) => {
  const words = readdirSync(join(rules, pack))
    .filter((name) => name.endsWith(".rules"))
    .flatMap((path) => {
      const text = readFileSync(join(rules, pack, path), "utf8");
      const scopes = scopesOf(text);
      return highlight({ path, pack, text })
        .filter(({ role }) => role in agreements)
        .map(({ role, start, end }) => ({
          role,
          word: text.slice(start, end),
          scope: scopes[start],
        }));
    });
  const disputed = words.filter(({ role, scope }) => !agreements[role](scope));
  expect(words.length).toBeGreaterThan(0);
  expect(disputed.length / words.length).toBeLessThan(0.01);
});
