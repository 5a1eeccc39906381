import type { Heading } from "../1-parse/syntax.ts";
import type { Layer, LayeredExample } from "./layered.ts";

export function gatherExamples({ files }: Layer): LayeredExample[] {
  const examples: LayeredExample[] = [];
  for (const { declarations } of files) {
    let open: Heading[] = [];
    for (const declaration of declarations) {
      if (declaration.is === "heading") {
        open = [...open.filter(({ level }) => level < declaration.level), declaration];
      } else if (declaration.is === "example") {
        examples.push({ declaration, headings: open.map(({ title }) => title) });
      }
    }
  }
  return examples;
}
