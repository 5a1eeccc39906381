import type { Compilation } from "@houserule/compiler";
import { type Place, placeOf } from "./places.ts";

/** Its place is its first line. */
export interface ExamplePlace extends Place {
  readonly title: string;
  /** Into `compilation.examples`. */
  readonly index: number;
}

export function examplesIn({ examples }: Compilation, path: string): ExamplePlace[] {
  return examples.flatMap(({ title, span }, index) =>
    span.file.path === path ? { ...placeOf(span), title, index } : [],
  );
}
