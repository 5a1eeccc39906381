export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** A blank line stays blank. */
export function indented(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split("\n")).map((line) => line && `  ${line}`);
}
