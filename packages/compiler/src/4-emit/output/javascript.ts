import { ts } from "ts-morph";

interface Module {
  readonly path: string;
  readonly text: string;
}

const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };

/** Each `.ts` as a `.js` and a `.d.ts`. Generated code states its types, so no module needs another. */
export function toJavaScript(sources: readonly Module[]): Module[] {
  return sources.flatMap(({ path, text }) => {
    const settings = { fileName: path, compilerOptions };
    const stem = path.replace(/\.ts$/, "");
    return [
      { path: `${stem}.js`, text: ts.transpileModule(text, settings).outputText },
      { path: `${stem}.d.ts`, text: ts.transpileDeclaration(text, settings).outputText },
    ];
  });
}
