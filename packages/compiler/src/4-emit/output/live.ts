/** Puts generated code together as one script, for the engine to evaluate at once. */
import type { LiveSource } from "@houserule/engine/live";
import { ORDERED_MODULES, type Part } from "../code/parts.ts";
import type { Emitter } from "../emitter.ts";
import { namesOf } from "../scope.ts";

function javaScriptOf(part: Part): string {
  switch (part.is) {
    case "function":
      return `function ${part.name}(${namesOf(part.parameters).join(", ")}) {\n${part.body.join("\n")}\n}\n`;
    case "constant":
      return `const ${part.name} = ${part.value};\n`;
    case "class":
      return `class ${part.name} extends Sheet {\n${part.properties.map(({ name, value }) => `${name} = ${value};\n`).join("")}}\n`;
    case "statement":
      return `${part.code}\n`;
    case "interface":
    case "type":
      return "";
  }
}

/** Functions may come in any order; what runs as it loads may not. */
export function modulesInOrder({ modules }: Emitter): [string, readonly Part[]][] {
  const names = new Set<string>([...ORDERED_MODULES, ...modules.keys()]);
  return [...names].map((name) => [name, modules.get(name) ?? []]);
}

/** `result` is the code of the value that the script gives. */
export function liveSource(emitter: Emitter, result: string, { exposed = false } = {}): LiveSource {
  const parts = modulesInOrder(emitter).flatMap(([, own]) => own);
  let code = "";
  for (const part of parts) code += javaScriptOf(part);
  if (exposed) {
    // A query makes its own `$` constants.
    const names = parts.flatMap((part) =>
      part.is === "interface" ||
      part.is === "type" ||
      part.is === "statement" ||
      part.name.startsWith("$")
        ? []
        : [part.name],
    );
    code += `const scope = { ${names.join(", ")} };\n`;
  }
  return { code: `${code}return ${result};`, sites: emitter.sites };
}
