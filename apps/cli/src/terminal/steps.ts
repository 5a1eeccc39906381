import type { Step } from "@houserule/engine";
import { colours } from "./output.ts";

function stepLine({ text, shown, site, whyNot }: Step): string {
  const { dim, bold, yellow } = colours;
  const place = site && site.pack !== "" ? dim(`  ${site.file}:${site.line}`) : "";
  if (whyNot === undefined) return `${text} = ${bold(shown || "(empty)")}${place}`;
  return `${dim(text)} ${yellow("not counted:")} ${whyNot}${place}`;
}

/** Each value over the parts that it came from. */
export function stepTree(steps: readonly Step[], margin?: string): string[] {
  return steps.flatMap((step, at) => {
    const last = at === steps.length - 1;
    const branch = margin === undefined ? "" : colours.dim(margin + (last ? "└─ " : "├─ "));
    const under = margin === undefined ? "" : margin + (last ? "   " : "│  ");
    return [branch + stepLine(step), ...stepTree(step.steps, under)];
  });
}
