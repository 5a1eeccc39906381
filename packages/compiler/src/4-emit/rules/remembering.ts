import type { Kind } from "../../3-check/program.ts";
import type { Routine, Typed } from "../code/parts.ts";
import { block, invoke, type Lines } from "../code/text.ts";
import type { Cache } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { namesOf } from "../scope.ts";

/** Defines a function of a sheet which, given a cache, works its value out only when it must. */
export function defineRemembered(
  emitter: Emitter,
  owner: Kind,
  part: Routine,
  cache: Cache | undefined,
): string {
  if (cache === undefined) return emitter.define(owner, part);
  const inline = soleValue(part.body);
  const afresh = `${part.name}_afresh`;
  const value = inline ?? invoke(afresh, ...namesOf(part.parameters)).text;
  emitter.define(owner, { ...part, body: remembering(cache, value, part) });
  if (inline === undefined) emitter.define(owner, { ...part, name: afresh, doc: undefined });
  return part.name;
}

/** What a body returns, if it does nothing else. */
function soleValue(body: Lines): string | undefined {
  const only = body.length === 1 ? body[0] : undefined;
  return only?.startsWith("return ") ? only.slice("return ".length, -1) : undefined;
}

function remembering(cache: Cache, value: string, { parameters, returns }: Routine): Lines {
  // `??` would take a remembered `none` for nothing remembered.
  const nullable = returns.endsWith("null");
  if (cache.parameter === undefined) {
    const { renewal, kept } = keeping(cache, value, nullable);
    return [...renewal, `return ${kept};`];
  }
  const { renewal, kept } = keeping(cache, "new Answers()", false);
  const argument = parameters[OWN_PARAMETERS + cache.parameter]?.name;
  const [known, afresh] = [`$answers.for(${argument})`, `$answers.keep(${argument}, ${value})`];
  return [
    ...renewal,
    `const $answers = ${kept};`,
    ...(nullable
      ? [`const $known = ${known};`, `return $known === undefined ? ${afresh} : $known;`]
      : [`return ${known} ?? ${afresh};`]),
  ];
}

/** A function's own parameters come after `table` and `me`. */
const OWN_PARAMETERS = 2;

/** After the lines of `renewal`, `kept` is up to date. */
function keeping(
  { property, epoch }: Cache,
  value: string,
  nullable: boolean,
): { renewal: Lines; kept: string } {
  const kept = `me.${property}`;
  if (!epoch && !nullable) return { renewal: [], kept: `(${kept} ??= ${value})` };
  const now = epoch && `epochOf(table, ${epoch.place})`;
  const renewal = block(
    `if (${kept} === undefined${epoch ? ` || me.${epoch.property} !== ${now}` : ""})`,
    [`${kept} = ${value};`, ...(epoch ? [`me.${epoch.property} = ${now};`] : [])],
  );
  return { renewal, kept };
}

/** The properties that a cache adds to its sheet's class. */
export function cacheProperties(
  { property, parameter, epoch }: Cache,
  type: string,
): (Typed & { value: string })[] {
  const kept = parameter === undefined ? type : `Answers<${type}>`;
  const properties = [{ name: property, type: `${kept} | undefined`, value: "undefined" }];
  if (epoch) properties.push({ name: epoch.property, type: "number", value: "0" });
  return properties;
}
