/**
 * Any text as one word of a command to paste. Double quotes are used where they are enough, since
 * Windows knows no others.
 */
export function shellWord(text: string): string {
  if (/^[\w@./:=-]+$/.test(text)) return text;
  return /["$`!]|\\(\\|\n|$)/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}
