import { textOf } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import type { SectionChange, Text } from "../syntax.ts";
import { nameKey, nameText } from "../text/typography.ts";
import { asLine } from "./blocks.ts";
import { readBody } from "./members.ts";

export function readSectionBody(cursor: Cursor): Pick<SectionChange, "title" | "prose" | "added"> {
  const { members, prose } = readBody(cursor, true);
  let title: SectionChange["title"];
  for (const line of members) {
    if (line.is === "value" && line.name.key === "title" && line.value.text && !title) {
      const text = nameText(line.value.text.replace(/^"(.*)"$/, "$1"));
      title = { text, key: nameKey(text), span: line.value.span };
    } else if (line.is !== "broken") {
      cursor.reader.report("rule-in-section", line.span, {});
    }
  }
  return {
    title,
    prose: prose.filter((text) => !isAdded(text)).map(asLine),
    added: prose.filter(isAdded).map(asLine),
  };
}

/** `new > …`, which in a change goes after the earlier prose and not in its place. */
export function isAdded({ span }: Text): boolean {
  return /^new\s*>/i.test(textOf(span));
}
