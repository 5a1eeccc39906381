import type { FunctionPart, Typed } from "../code/parts.ts";
import { invoke, type Lines } from "../code/text.ts";
import type { Cache } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { namesOf } from "../scope.ts";

/** Defines a function of a sheet which, given a cache, works its value out only when it must. */
export function defineRemembered(
  emitter: Emitter,
  module: string,
  part: Omit<FunctionPart, "is">,
  cache: Cache | undefined,
): string {
  if (cache === undefined) return emitter.define(module, part);
  const inline = soleValue(part.body);
  const afresh = `${part.name}_afresh`;
  const value = inline ?? invoke(afresh, ...namesOf(part.parameters)).text;
  emitter.define(module, { ...part, body: remembering(cache, value, part) });
  if (inline === undefined) emitter.define(module, { ...part, name: afresh, doc: undefined });
  return part.name;
}

/** What a body returns, if it does nothing else. */
function soleValue(body: Lines): string | undefined {
  const only = body.length === 1 ? body[0] : undefined;
  return only?.startsWith("return ") ? only.slice("return ".length, -1) : undefined;
}

function remembering(
  { property, argument, epoch }: Cache,
  value: string,
  { parameters, returns }: Omit<FunctionPart, "is">,
): Lines {
  const kept = `me.${property}`;
  // `??=` would take a remembered `none` for nothing remembered.
  if (!argument && !epoch && !returns.endsWith("null")) return [`return (${kept} ??= ${value});`];
  const keys = [
    ...(argument ? [[`me.${argument}`, parameters[2]?.name]] : []),
    ...(epoch ? [[`me.${epoch.property}`, `epochOf(table, ${epoch.place})`]] : []),
  ];
  return [
    `if (${[`${kept} === undefined`, ...keys.map(([key, now]) => `${key} !== ${now}`)].join(" || ")}) {`,
    `  ${kept} = ${value};`,
    ...keys.map(([key, now]) => `  ${key} = ${now};`),
    "}",
    `return ${kept};`,
  ];
}

/** The properties that a cache adds to its sheet's class. */
export function cacheProperties(
  { property, argument, epoch }: Cache,
  type: string,
): (Typed & { value: string })[] {
  const properties = [{ name: property, type: `${type} | undefined`, value: "undefined" }];
  if (argument) properties.push({ name: argument, type: "unknown", value: "undefined" });
  if (epoch) properties.push({ name: epoch.property, type: "number", value: "0" });
  return properties;
}
