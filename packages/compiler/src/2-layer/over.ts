import type { Fix } from "../diagnostics/message.ts";
import type { Context } from "./context.ts";
import type { Layer } from "./layered.ts";
import { linesIn } from "./stack.ts";

/** The `uses … over …` line that settles two layers' collisions, and the edit that adds it. */
export function settlementOf(
  { top }: Context,
  upper: Layer,
  lower: Layer,
): { over: string; fix?: Fix } {
  const [first, second] = [upper, lower].map(({ pack }) => {
    const spelt = [...top.pack.uses].find(([, used]) => "name" in used && used.name === pack.name);
    return spelt?.[0];
  });
  const over = `uses "${first ?? upper.pack.name}" over "${second ?? lower.pack.name}"`;
  const line = linesIn(top).find(({ is }) => is === "uses");
  if (!line || !first || !second) return { over };
  return { over, fix: { span: { ...line.span, end: line.span.start }, replacement: `${over}\n` } };
}
