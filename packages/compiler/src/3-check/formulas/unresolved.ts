import { nameKey } from "../../1-parse/index.ts";
import type { Name, Reference } from "../../1-parse/syntax.ts";
import { withArticle } from "../../diagnostics/messages/check/words.ts";
import type { Gap } from "../../editing/listener.ts";
import type { Expression } from "../code.ts";
import { findLocal, kindOf, localsOf, report, type Scope, unknown } from "../scope.ts";
import {
  adviceOnUnit,
  type Candidate,
  isExcused,
  memberNames,
  reportUnknown,
  type Sought,
} from "../unknown-names.ts";
import { builtinNames, builtinParameters } from "./builtins/builtins.ts";
import { reportArguments } from "./calls.ts";
import { expectedType, type Hint, itemHint, suits } from "./hints.ts";

/** Every name that a formula could use here, the likeliest first. */
function namesInScope(scope: Scope, hint: Hint | undefined): Candidate[] {
  const { game, self, holder, encounter } = scope;
  const expected = itemHint(hint) ?? expectedType(hint);
  const wantsEntry = expected !== undefined && kindOf(expected) !== undefined;
  return [
    ...(expected?.is === "one of" ? expected.options.map((text) => ({ text })) : []),
    ...localsOf(scope).map(({ name, span }) => ({ text: name, span })),
    ...(wantsEntry ? game.entryNames.names(({ kind }) => suits(expected, kind.entryType)) : []),
    ...[self, holder, encounter?.state].flatMap((kind) => memberNames(kind, "field")),
    ...game.optionNames.names(),
    ...game.callableNames.names(),
    ...(wantsEntry ? [] : game.entryNames.names()),
    ...builtinNames().map((text) => ({ text })),
  ];
}

export function formulaGap(name: Name, scope: Scope, hint: Hint | undefined): Gap {
  return { name, scope, hint, opensFormula: true, candidates: () => namesInScope(scope, hint) };
}

/** Explains a name that has no meaning where it stands. */
export function reportUnresolved(
  reference: Reference,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const { name } = reference;
  const { game, self, holder, guarded } = scope;
  game.listener?.hear(formulaGap(name, scope, hint));
  if (game.listener || isExcused(scope, name) || self?.lineage.some(({ isOrphan }) => isOrphan))
    return unknown(name.span);

  const misused = self?.field(name) ?? holder?.field(name) ?? game.callableNames.get(name);
  if (misused !== undefined) {
    return reportArguments(
      reference,
      misused.is === "lookup" ? [misused.key] : misused.parameters,
      scope,
    );
  }
  if (reference.arguments && (findLocal(scope, name.key) ?? game.optionNames.get(name))) {
    return reportArguments(reference, [], scope);
  }
  const other = self?.action(name) ?? holder?.action(name) ?? game.typeNames.get(name);
  const lender =
    guarded &&
    [...(holder?.fields ?? []), ...(holder?.actions ?? [])].find(({ parameters }) =>
      parameters.some((parameter) => nameKey(parameter.name) === name.key),
    );
  if (guarded && lender) {
    return report(scope, "missing-parameter", name.span, {
      name: name.text,
      guarded: guarded.name,
      lender: lender.name,
    });
  }
  if (other !== undefined) {
    return report(scope, "wrong-sort-of-name", name.span, {
      name: other.name,
      is: other.is,
      wanted: "value",
      fitsList: hint === undefined || itemHint(hint) !== undefined,
    });
  }
  return reportUnknown(scope, name, describeSought(reference, scope, hint), () =>
    // A built-in that takes values in brackets is no answer to a bare word, nor the other way round.
    namesInScope(scope, hint).filter(
      ({ text, span }) => span || !builtinParameters(text) === !reference.arguments,
    ),
  );
}

/** Words from spreadsheets and programming languages, with those that stand for them here. */
const foreignNames = new Map([
  ["true", "yes"],
  ["false", "no"],
  ["null", "none"],
  ["floor", "round down"],
  ["int", "round down"],
  ["ceil", "round up"],
  ["ceiling", "round up"],
  ["mod", "remainder"],
  ["len", "count"],
  ["length", "count"],
  ["self", "me"],
]);

function describeSought(
  { name, arguments: given }: Reference,
  scope: Scope,
  hint: Hint | undefined,
): Sought {
  const { self, holder, it, game } = scope;
  const expected = expectedType(hint);
  const odds = /^(?:chance|average) of /i.exec(name.text)?.[0];
  if (odds) return { advice: `What is measured goes in round brackets: "${odds}(…)".` };
  if (it && kindOf(it.type)?.field(name))
    return {
      advice: (offer) =>
        `To read the item's own, write ${offer.reworded((name) => `its ${name}`)}.`,
    };
  if (name.key.startsWith("do "))
    return {
      advice: 'An action cannot stand in a formula. Name its result first: "let x = do …".',
    };
  const onUnit = adviceOnUnit(name, scope);
  if (onUnit) return { advice: onUnit };
  const meant = foreignNames.get(name.key);
  if (meant && !game.kinds.some((kind) => kind.field(name)))
    return { advice: (offer) => `Here that is called ${offer.instead(meant)}.` };
  if (expected?.is === "one of")
    return { what: "choice", advice: `The choices are ${expected.options.join(", ")}.` };
  if (expected?.is === "text" && !given)
    return {
      advice: (offer) =>
        `Text goes in double quotes: ${offer.edit(name.span, `"${name.text}"`, name.text)}.`,
    };
  if (expected?.is === "entry") return { what: expected.kind.name };
  const owner = game.kinds.find(
    (kind) => kind.is === "sheet" && kind !== holder && kind.field(name),
  );
  const isHolder = owner && self?.is === "kind" && game.holders.holding(self).includes(owner);
  if (isHolder && holder === undefined)
    return { advice: `It is the holder's, and here the ${self.name} stands on its own.` };
  if (owner && self?.is === "kind" && holder === undefined) {
    return {
      advice:
        `${withArticle(owner.name)} has one, but no ${owner.name} holds ${withArticle(self.name)}.`.replace(
          /^a/,
          "A",
        ),
    };
  }
  if (isHolder && holder) {
    return {
      what: "field",
      owner: withArticle(holder.name),
      advice: `This line acts on ${withArticle(holder.name)} as well as on ${withArticle(owner.name)}, so both need that field.`,
    };
  }
  if (owner)
    return {
      advice: `It is a field of ${withArticle(owner.name)}, so say whose: "…'s ${name.text}".`,
    };
  if (given || self === undefined) return {};
  return self === holder || holder === undefined
    ? { what: "field", owner: withArticle(self.name) }
    : { what: "field", owner: `${withArticle(self.name)} or its ${holder.name}` };
}
