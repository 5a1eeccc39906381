/** Actions, and the `before` and `after` hooks around them. */
import { effectsOn, kindOfOwner, linesOfAction, linesOfHooks } from "../../3-check/applying.ts";
import type { Instruction } from "../../3-check/code.ts";
import type { Action, Definition, Effect, Rule } from "../../3-check/program.ts";
import type { Doc, Routine, Typed } from "../code/parts.ts";
import { array, block, invoke, type Lines, record } from "../code/text.ts";
import { subjectType } from "../code/types.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { hasProbe } from "../formulas/expressions.ts";
import { choosingActions, draws, lineDraws } from "../odds/drawing.ts";
import { namesOf, Scope } from "../scope.ts";
import { emitDispatch } from "./dispatch.ts";
import { emitSearch, RECEIVER } from "./effects.ts";
import { emitReach, planFrames } from "./frames.ts";
import { emitBody } from "./instructions.ts";
import { KeptLets } from "./kept-lets.ts";
import { emitHandOver, planMerges } from "./merging.ts";
import { emitConsulting, emitProbe, PASSES, UNDECIDED } from "./probes.ts";
import { defineRemembered } from "./remembering.ts";

type Hook = Extract<Rule, { is: "before" | "after" }>;

const VERDICT = "boolean | undefined";

export function hooksType(emitter: Emitter, action: Action): string {
  return `readonly Hook<${emitter.naming.of(action, "Call")}>[]`;
}

export function defineAction(
  emitter: Emitter,
  dependencies: Dependencies,
  action: Action,
  recursive: boolean,
): void {
  const { naming } = emitter;
  const scope = new Scope(emitter, action.owner);
  const parameters = scope.signature(action.parameters);
  const site = emitter.site(action.span);
  const kept = new KeptLets(emitter, action);
  if (kept.properties.length > 0) scope.kept = kept;
  const call = scope.kept ? [{ name: "call", type: naming.of(action, "Call") }] : [];
  let routine = {
    parameters: [...parameters, ...call],
    returns: action.result ? emitter.type(action.result) : "void",
    body: emitOwnBody(scope, action),
  };
  const bodyRolls = action.definitions.some(({ body }) => draws(emitter, body));
  // Outcomes that differ only in a kept `let` cannot be merged until the hooks have read it.
  let rolls = bodyRolls && !scope.kept;
  const named = (name: string): Routine => {
    const handOver = rolls ? emitHandOver(scope, name, parameters) : [];
    rolls = false;
    return { ...routine, name, body: [...handOver, ...routine.body] };
  };
  /** Gives what there is so far a name of its own, for the next layer to call. */
  const setAside = (part: string): string =>
    emitter.define(action.owner, named(naming.of(action, part)));

  const hooks = effectsOn(action);
  const gather =
    hooks.length > 0 ? defineGathering(scope, dependencies, action, parameters, kept) : undefined;
  if (gather) {
    const body = emitHooked(scope, action, gather, setAside("body"), parameters);
    routine = { ...routine, parameters, body };
    rolls = linesOfHooks(action).some((line) => lineDraws(emitter, line));
    rolls ||= bodyRolls && scope.kept !== undefined;
  }
  if (recursive) {
    const inner = invoke(setAside("nested"), ...namesOf(parameters)).text;
    routine = { ...routine, body: [`table.enter(${site});`, `return table.leave(${inner});`] };
  } else if (linesOfAction(action).some(({ is }) => is === "do")) {
    routine = { ...routine, body: [`table.step(${site});`, ...routine.body] };
  }
  emitter.define(action.owner, {
    ...named(naming.of(action)),
    doc: { title: `${action.owner.name}'s ${action.name}`, span: action.span },
  });
  const hasBefore = hooks.some(({ rule }) => rule.is === "before");
  if (hasProbe(action)) defineProbe(emitter, action, hasBefore ? gather : undefined);
}

function emitOwnBody(scope: Scope, action: Action): Lines {
  const { owner, definitions, result } = action;
  const nothing = result ? [`return fail("no-value", ${scope.emitter.site(action.span)});`] : [];
  const switched = definitions.some(
    (definition) => definition.owner !== owner || (owner.is === "kind" && definition.holder),
  );
  const emitDefinition = ({ body }: Definition<readonly Instruction[]>): Lines => {
    if (!scope.kept) planMerges(scope, body);
    const opening = planFrames(scope, body, {
      parameters: action.parameters,
      plain: !result && !scope.kept,
    });
    const lines = [...opening, ...emitBody(scope, body)];
    if (lines.at(-1)?.startsWith("return")) return lines;
    return [...lines, ...(result ? nothing : switched ? ["return;"] : [])];
  };
  scope.loopState.push(...(scope.kept?.values ?? []));
  return emitDispatch(scope, owner, definitions, emitDefinition, () => nothing);
}

/** Hooks share one `call`, through which a `before` can change what the body gets. */
function emitCall({ emitter }: Scope, action: Action, parameters: readonly Typed[]): string {
  const shared = namesOf(parameters.slice(2));
  const kept = new KeptLets(emitter, action).properties.map(({ name }) => `${name}: undefined`);
  return `{ ${[...shared, ...kept, ...(action.result ? ["$outcome: UNSET"] : [])].join(", ")} }`;
}

function emitHooked(
  scope: Scope,
  action: Action,
  gather: string,
  body: string,
  parameters: readonly Typed[],
): Lines {
  const { emitter, kept } = scope;
  const own = namesOf(parameters.slice(2));
  const outcome = action.result ? " call.$outcome" : "";
  const run = invoke(
    body,
    "table",
    "me",
    ...own.map((name) => `call.${name}`),
    ...(kept ? ["call"] : []),
  ).text;
  const caller = choosingActions(emitter.program).has(action) ? scope.fresh("caller") : undefined;
  const shared = [...own, ...(action.result ? ["$outcome"] : [])].map((name) => `call.${name}`);
  const frame = (...hook: string[]): Lines => {
    if (caller === undefined) return [];
    const values = array([
      "me",
      ...shared,
      ...(kept?.values ?? []),
      invoke("amongHooks", "hooks", ...hook).text,
    ]);
    return [emitReach(caller, ++emitter.framePoints, "me", values)];
  };
  const eachHook = (line: string): Lines =>
    block("for (const hook of hooks)", [...frame("hook"), line]);
  return [
    `const hooks = ${invoke(gather, ...namesOf(parameters)).text};`,
    ...(kept
      ? []
      : [`if (hooks.length === 0) return ${invoke(body, ...namesOf(parameters)).text};`]),
    `const call = callOf(hooks, ${emitCall(scope, action, parameters)});`,
    ...(caller ? [`const ${caller} = table.frame;`] : []),
    ...eachHook(`if (hook.before?.(call)) return${outcome};`),
    ...frame(),
    `${action.result ? "call.$outcome = " : ""}${run};`,
    ...eachHook("hook.after?.(call);"),
    ...(action.result ? [`return${outcome};`] : []),
  ];
}

function defineGathering(
  scope: Scope,
  dependencies: Dependencies,
  action: Action,
  parameters: readonly Typed[],
  kept: KeptLets,
): string {
  const { emitter } = scope;
  const { naming } = emitter;
  const own = parameters.slice(2);
  const outcome = action.result ? [{ name: "$outcome", type: emitter.type(action.result) }] : [];
  emitter.output.add("shapes", {
    is: "interface",
    name: naming.of(action, "Call"),
    properties: [...own, ...kept.properties, ...outcome],
  });
  const effects = effectsOn(action);
  const hooks = new Map(
    effects.map((effect, place) => [
      effect,
      defineHook(emitter, effect, place + 1, namesOf(own), kept),
    ]),
  );
  const search = emitSearch(scope, {
    sheet: action.owner,
    sources: action.owner.sources,
    effects,
    byName: true,
    emit: (effect) => [`hooks.push(${hooks.get(effect)?.(scope.self ?? "me")});`],
  });
  const gathering = {
    name: naming.of(action, "hooks"),
    parameters,
    returns: hooksType(emitter, action),
    body: search.length > 0 ? ["const hooks = [];", ...search, "return hooks;"] : ["return EMPTY;"],
  };
  return defineRemembered(emitter, action.owner, gathering, dependencies.caches.get(action));
}

/** A scope for a hook's body, and the parameters that every hook's function begins with. */
export function hookScope(
  emitter: Emitter,
  effect: Effect,
  sheet: Action["owner"],
): { scope: Scope; parameters: Typed[] } {
  const { reach } = effect;
  const holder = reach?.bearer ?? sheet;
  const scope = new Scope(emitter, holder);
  scope.self = "self";
  const self = { name: "self", type: subjectType(emitter.naming, kindOfOwner(effect)) };
  const receiver = reach ? [{ name: RECEIVER, type: emitter.naming.kind(sheet) }] : [];
  for (const local of reach?.receiver ?? []) scope.bind(local, RECEIVER);
  return { scope, parameters: [...scope.signature(), self, ...receiver] };
}

/** Defines a hook's functions; what it returns gives the code that binds them to an entry. */
function defineHook(
  emitter: Emitter,
  effect: Effect,
  number: number,
  shared: readonly string[],
  kept: KeptLets,
): (self: string) => string {
  const { is, action, body, outcome, lets = [] } = effect.rule as Hook;
  const { naming } = emitter;
  const part = `hook${number}`;
  const { scope, parameters } = hookScope(emitter, effect, action.owner);
  action.parameters.forEach((parameter, place) => {
    scope.bind(parameter, `call.${shared[place]}`);
  });
  if (outcome) scope.bind(outcome, "call.$outcome");
  scope.exits = {
    stop: "return true;",
    result: (value) => `{ call.$outcome = ${value}; return true; }`,
  };
  const define = (name: string, returns: string, lines: Lines, doc?: Doc): string =>
    emitter.define(action.owner, {
      name: naming.of(action, name),
      doc,
      parameters: [...parameters, { name: "call", type: naming.of(action, "Call") }],
      returns,
      body: lines,
    });
  const doc = { title: `${effect.owner.name}: ${is} ${action.name}`, span: effect.span };
  const opening = planFrames(scope, body, {
    parameters: lets.map(({ local }) => local),
    shared: [...action.parameters, ...(outcome ? [outcome] : [])],
  });
  const run = define(
    part,
    "boolean",
    [...kept.opening(scope, lets), ...opening, ...emitBody(scope, body), "return false;"],
    doc,
  );
  // A `before` that stops skips the body, whose `require` lines then do not count.
  const endings = { stopped: PASSES, finished: UNDECIDED };
  const probe =
    is === "before"
      ? define(`${part}_allowed`, VERDICT, emitProbe(scope, body, endings))
      : undefined;
  return (self) => {
    const given = effect.reach ? [self, RECEIVER] : [self];
    const bind = (name: string): string =>
      invoke(`${name}.bind`, "null", "table", "me", ...given).text;
    return record({
      [is]: bind(run),
      allows: probe && bind(probe),
      which: choosingActions(emitter.program).has(action) ? array([number, self]) : undefined,
    });
  };
}

function defineProbe(emitter: Emitter, action: Action, gather: string | undefined): void {
  const scope = new Scope(emitter, action.owner);
  const parameters = scope.signature(action.parameters);
  const hooks = gather
    ? [
        `const hooks = ${invoke(gather, ...namesOf(parameters)).text};`,
        ...block("if (hooks.length > 0)", [
          `const call = callOf(hooks, ${emitCall(scope, action, parameters)});`,
          ...block("for (const hook of hooks)", emitConsulting(scope, "hook.allows?.(call)")),
          ...namesOf(parameters.slice(2)).map((name) => `${name} = call.${name};`),
        ]),
      ]
    : [];
  const end = effectsOn(action).some(({ rule }) => rule.is === "after") ? PASSES : UNDECIDED;
  emitter.define(action.owner, {
    name: emitter.naming.of(action, "allowed"),
    parameters,
    returns: VERDICT,
    body: [
      ...hooks,
      ...emitDispatch(
        scope,
        action.owner,
        action.definitions,
        ({ body }) => emitProbe(scope, body, { stopped: end, finished: end }),
        () => [end],
      ),
    ],
  });
}
