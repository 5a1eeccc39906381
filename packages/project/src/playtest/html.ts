/** The report as one page, which holds no script and needs no other file. */
import { chartsAsSvg } from "@houserule/analysis";
import { asHtml } from "@houserule/text";
import type { PlaytestReport } from "./playtest.ts";
import { type Block, methodOf, sectionsOf, type Telling } from "./sections.ts";

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d8dee4; }
svg { max-width: 100%; height: auto; }
pre { background: #f6f8fa; padding: 0.75rem; overflow-x: auto; }
table { border-collapse: collapse; font-size: 14px; }
td { padding: 0.15rem 1rem 0.15rem 0; vertical-align: top; overflow-wrap: anywhere; }
.note { color: #656d76; font-size: 14px; }
`;
/** A longer table is folded away. */
const OPEN_ROWS = 25;

function tableOf(rows: readonly (readonly string[])[]): string {
  const lines = rows.map(
    (row) => `<tr>${row.map((cell) => `<td>${asHtml(cell)}</td>`).join("")}</tr>`,
  );
  return `<table>\n${lines.join("\n")}\n</table>`;
}

function drawn(block: Block): string {
  switch (block.is) {
    case "words":
      return `<p>${asHtml(block.text)}</p>`;
    case "note":
      return `<p class="note">${asHtml(block.text)}</p>`;
    case "code":
      return `<pre>${asHtml(block.text)}</pre>`;
    case "chart":
      return chartsAsSvg([block.chart]);
    case "file":
      return `<p><a href="${asHtml(encodeURI(block.path))}" download>${asHtml(block.path)}</a></p>`;
    case "table": {
      const rest = block.rows.slice(OPEN_ROWS);
      const folded = `<details><summary>${rest.length} more</summary>${tableOf(rest)}</details>`;
      return tableOf(block.rows.slice(0, OPEN_ROWS)) + (rest.length > 0 ? folded : "");
    }
  }
}

export function pageOf(report: PlaytestReport, commandFor: Telling["commandFor"]): string {
  const title = asHtml(`Playtest of ${report.name}`);
  const sections = sectionsOf(report, { inFull: true, commandFor }).flatMap(({ title, blocks }) => [
    `<h2>${asHtml(title)}</h2>`,
    ...blocks.map(drawn),
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
${drawn({ is: "note", text: methodOf(report) })}
${sections.join("\n")}
</body>
</html>
`;
}
