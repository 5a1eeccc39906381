/** HTML in which every string is escaped, unless it has itself come from `html`. */
import { asHtml } from "@houserule/text";

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(strings.map((piece, at) => piece + sourceOf(contents[at])).join(""));
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return asHtml(String(content));
}

/** An attribute, or nothing where it has no value. */
export function attribute(name: "id" | "class", value: string | false | undefined): Content {
  return value ? html` ${name}="${value}"` : undefined;
}

/** A CSS string that cannot end itself or its `<style>`. */
export function cssString(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} .,]/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `)}"`;
}

export function documentOf(title: string, head: Content, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
</head>
${body}
</html>
`.source;
}
