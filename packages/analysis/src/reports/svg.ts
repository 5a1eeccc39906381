import { asHtml, percent } from "@houserule/text";
import { type Chart, type ChartRow, fullOf, labelOf } from "./chart.ts";
import { longest, scaleOf } from "./scale.ts";

export interface Palette {
  /** The first series, and that of the rules which it is compared with. */
  readonly own: string;
  readonly other: string;
  /** The row that is how things stand now. */
  readonly now: string;
  readonly faint: string;
  readonly rule: string;
  readonly paper: string;
}

const [INK, FAINT] = ["#1f2328", "#656d76"];
/** With Okabe and Ito's blue and orange, which colour-blind readers can tell apart. */
const PRINT: Palette = {
  own: "#0072b2",
  other: "#e69f00",
  now: INK,
  faint: FAINT,
  rule: "#d8dee4",
  paper: "#fff",
};
const COLOURS = [PRINT.own, PRINT.other];
const [WIDTH, MARGIN, LINE] = [760, 24, 20];
const MOST_DOTS = 80;

interface Drawing {
  readonly parts: readonly string[];
  readonly width: number;
  readonly height: number;
}

type Attributes = Readonly<Record<string, string | number>>;

function escaped(text: string): string {
  return asHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
}

function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) =>
      ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

function text(x: number, y: number, words: string, more: Attributes = {}): string {
  return element("text", { x, y, ...more }, escaped(words));
}

const END = { "text-anchor": "end" };
const MIDDLE = { "text-anchor": "middle" };

function tip(row: ChartRow, series: readonly string[], chances = row.chances): string {
  const told = chances.flatMap((chance, at) =>
    chance === null ? [] : `${series[at]}: ${percent(chance)}`,
  );
  return element("title", {}, escaped([labelOf(row), ...told].join(", ")));
}

function drawBars(chart: Chart): Drawing {
  const { rows, series, extras } = chart;
  const left = longest(rows.map(labelOf)) + 8;
  const cellsOf = (at: number): string[] => [
    extras[at] ?? "",
    ...rows.map((row) => String(row.extras?.[at] ?? "")),
  ];
  const widths = extras.map((_, at) => longest(cellsOf(at)) + 16);
  const beside = 64 + widths.reduce((a, b) => a + b, 0);
  const length = Math.max(240, WIDTH - left - beside);
  const top = extras.length > 0 ? LINE : 0;
  const step = 16 * series.length + 8;
  const full = fullOf(chart);
  const parts = rows.flatMap((row, place) => [
    text(left - 8, top + (place + 0.5) * step, labelOf(row), END),
    ...row.chances.flatMap((chance, at) => {
      const [y, width] = [top + place * step + at * 16 - 3, ((chance ?? 0) / full) * length];
      if (chance === null) return [];
      const shape = { x: left, y: y + 3, width, height: 14, fill: COLOURS[at] ?? INK };
      return [
        element("rect", shape, tip(row, series)),
        text(left + width + 6, y + 15, percent(chance)),
      ];
    }),
  ]);
  let x = left + length + 64;
  widths.forEach((width, at) => {
    x += width;
    const yOf = (place: number): number => (place === 0 ? 10 : top + (place - 0.5) * step);
    parts.push(
      ...cellsOf(at).map((cell, place) => text(x, yOf(place), cell, { ...END, fill: FAINT })),
    );
  });
  return { parts, width: x, height: top + rows.length * step };
}

/** A round step that cuts the scale into about five. */
function tickOf(full: number): number {
  const power = 10 ** Math.floor(Math.log10(full / 5));
  return ([1, 2, 5].find((each) => each * power * 5.001 >= full) ?? 10) * power;
}

/** A second series is a dashed line, or a dash across each column, so that it is not told by colour alone. */
function drawPlot(chart: Chart, width = WIDTH, palette = PRINT): Drawing {
  const { series, shape, heading } = chart;
  const { own, other, now, faint, rule, paper } = palette;
  const [left, right, top] = [48, width - 12, 8];
  const bottom = Math.min(300, Math.max(180, width * 0.36));
  const tick = tickOf(fullOf(chart));
  const ticks = Math.ceil(fullOf(chart) / tick - 1e-9);
  const yOf = (chance: number): number => bottom - ((bottom - top) * chance) / (tick * ticks);
  const { spots, step } = scaleOf(chart, left, right);
  const parts: string[] = [];
  for (let at = 0; at <= ticks; at++) {
    const [y, figure] = [yOf(at * tick), Number((at * tick * 100).toPrecision(3))];
    parts.push(
      element("line", { x1: left, x2: right, y1: y, y2: y, stroke: at > 0 ? rule : faint }),
      text(left - 6, y + 4, `${figure}%`, { ...END, fill: faint }),
    );
  }
  // The paper shows around a dash, so that it stands out against a column in any theme.
  const halo = { stroke: paper, "stroke-width": 3, "paint-order": "stroke" };
  for (const at of series.keys()) {
    const colour = at === 0 ? own : other;
    const points = spots.flatMap(({ row: { chances, marks }, x }) => {
      const chance = chances[at] ?? null;
      const fill = at === 0 && marks?.includes("*") ? now : colour;
      return chance === null ? [] : { x, y: yOf(chance), fill };
    });
    if (shape === "line") {
      const corners = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
      const pen = { stroke: colour, "stroke-width": 2, "stroke-dasharray": at ? "5 4" : "none" };
      parts.push(element("polyline", { points: corners, fill: "none", ...pen }));
    }
    for (const { x, y, fill } of points) {
      const column = { x: x - step * 0.44, y, width: step * 0.88, height: bottom - y, fill };
      if (shape === "columns")
        parts.push(element("rect", at ? { ...column, y: y - 1.25, height: 2.5, ...halo } : column));
      else if (points.length <= MOST_DOTS)
        parts.push(element("circle", { cx: x, cy: y, r: at ? 2.5 : 4.5, fill }));
    }
  }
  spots.forEach(({ row, x, isLabelled }, at) => {
    if (isLabelled) parts.push(text(x, bottom + 16, labelOf(row), MIDDLE));
    // All that is nearer to it than to its neighbours has its tip, however low its chance.
    const from = (x + (spots[at - 1]?.x ?? x - step)) / 2;
    const to = (x + (spots[at + 1]?.x ?? x + step)) / 2;
    const strip = { x: from, y: top, width: to - from, height: bottom - top, opacity: 0 };
    parts.push(element("rect", strip, tip(row, series)));
  });
  parts.push(text((left + right) / 2, bottom + 36, heading, { ...MIDDLE, fill: faint }));
  return { parts, width, height: bottom + 42 };
}

/** Only the columns or the line, for a page that gives the title, the key and the notes itself. */
export function plotAsSvg(chart: Chart, width: number, palette: Palette): string {
  const { parts, height } = drawPlot(chart, width, palette);
  return element(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    parts.join(""),
  );
}

function drawGrid({ rows, series }: Chart): Drawing {
  const [wide, high] = [44, 26];
  const left = longest(rows.map(labelOf)) + 8;
  const top = longest(series) * Math.SQRT1_2 + 12;
  const parts = series.map((name, at) =>
    text(0, 0, name, {
      transform: `translate(${left + (at + 0.5) * wide} ${Math.round(top - 6)}) rotate(-45)`,
    }),
  );
  rows.forEach((row, place) => {
    const y = top + place * high;
    parts.push(text(left - 8, y + 17, labelOf(row), END));
    row.chances.forEach((chance, at) => {
      if (chance === null) return;
      const x = left + at * wide;
      const paint = {
        fill: COLOURS[chance < 0.5 ? 1 : 0] ?? INK,
        "fill-opacity": 0.04 + Math.abs(chance - 0.5) * 1.2,
      };
      parts.push(
        element(
          "rect",
          { x, y, width: wide - 2, height: high - 2, ...paint },
          tip(row, [`against ${series[at]}`], [chance]),
        ),
      );
      parts.push(text(x + wide / 2 - 1, y + 17, percent(chance, 0), MIDDLE));
    });
  });
  return { parts, width: left + series.length * wide + top, height: top + rows.length * high };
}

const DRAW = { bars: drawBars, columns: drawPlot, line: drawPlot, grid: drawGrid };

function legend({ series, shape }: Chart, y: number): string[] {
  let x = 0;
  return (shape === "grid" ? [] : series).flatMap((name, at) => {
    const swatch = element("rect", {
      x,
      y: y - 10,
      width: 11,
      height: 11,
      fill: COLOURS[at] ?? INK,
    });
    const label = text(x + 16, y, name, { fill: FAINT });
    x += longest([name]) + 32;
    return [swatch, label];
  });
}

/** One picture, with the charts one under another. It holds no script and refers to no other file. */
export function chartsAsSvg(charts: readonly Chart[]): string {
  const parts: string[] = [];
  let [width, y] = [WIDTH, 0];
  for (const chart of charts) {
    const drawing = DRAW[chart.shape](chart);
    parts.push(text(0, (y += MARGIN + 12), chart.title, { "font-size": 17, "font-weight": 600 }));
    parts.push(...legend(chart, (y += LINE + 2)));
    parts.push(
      element(
        "g",
        { transform: `translate(0 ${Math.round(y + 12)})` },
        `\n${drawing.parts.join("\n")}\n`,
      ),
    );
    y += 12 + drawing.height;
    for (const note of chart.notes) parts.push(text(0, (y += LINE), note, { fill: FAINT }));
    width = Math.max(
      width,
      drawing.width,
      longest(chart.notes) * 0.9,
      longest([chart.title]) * 1.35,
    );
  }
  const size = { width: Math.ceil(width + 2 * MARGIN), height: Math.ceil(y + MARGIN) };
  const content = [
    element("title", {}, escaped(charts[0]?.title ?? "Chart")),
    element("rect", { ...size, fill: PRINT.paper }),
    element("g", { transform: `translate(${MARGIN} 0)`, fill: INK }, `\n${parts.join("\n")}\n`),
  ];
  const font = { "font-family": "system-ui, sans-serif", "font-size": 13 };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: "img",
    ...font,
  };
  return `${element("svg", root, `\n${content.join("\n")}\n`)}\n`;
}
