/** Bars and heat maps are tables, which wrap, link and can be read aloud. The rest are plotted. */
import { type Chart, type ChartRow, fullOf, type Palette, plotAsSvg } from "@houserule/analysis";
import { capitalised, percent } from "@houserule/text";
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bar, Paragraphs, Scroller } from "../../ui/parts.tsx";
import { useWidth } from "../../ui/width.ts";
import { Mentioning } from "./mentions.tsx";

interface ChartProps {
  readonly chart: Chart;
}

/** The signs that a chart's notes explain, in a word or two. */
const MARKS: Record<string, readonly [words: string, tone: string]> = {
  "*": ["now", "bad"],
  $: ["best buy", "good"],
  "=": ["no different", ""],
  "!": ["breaks a rule", "changed"],
};

export function ChartFigure({
  chart,
  Heading,
}: ChartProps & { readonly Heading: "h2" | "h3" }): VNode {
  const { title, shape, series, notes } = chart;
  const isPlotted = shape === "columns" || shape === "line";
  return (
    <figure class={`stack chart chart-${shape}`}>
      <figcaption class="row spread">
        <Heading>{title}</Heading>
        {shape !== "grid" && series.length === 2 && (
          <span class="row small legend">
            <i class="own" /> {series[0]} <i class="other" /> {capitalised(series[1] ?? "")}
          </span>
        )}
      </figcaption>
      {isPlotted ? <Plotted chart={chart} /> : <Numbers chart={chart} />}
      <div class="soft small notes">
        <Paragraphs texts={notes} />
      </div>
      {isPlotted && (
        <details>
          <summary>The numbers</summary>
          <Numbers chart={chart} />
        </details>
      )}
    </figure>
  );
}

const PALETTE: Palette = {
  own: "var(--blue)",
  other: "var(--ink)",
  now: "var(--red)",
  faint: "var(--soft)",
  rule: "var(--line)",
  paper: "var(--page)",
};

/** The table under it says the same to a screen reader. */
function Plotted({ chart }: ChartProps): VNode {
  const canvas = useRef<HTMLDivElement>(null);
  const width = useWidth(canvas);
  // A browser is slow to show a title, and never does at a touch.
  const [tip, setTip] = useState<string | null>();
  useLayoutEffect(() => {
    if (canvas.current && width > 0) canvas.current.innerHTML = plotAsSvg(chart, width, PALETTE);
    setTip(null);
  }, [chart, width]);
  return (
    <div
      ref={canvas}
      class="plot"
      role="img"
      aria-label={`Chart: ${chart.title}`}
      data-tip={tip}
      onMouseMove={({ target }) =>
        setTip(target instanceof SVGRectElement ? target.textContent : null)
      }
      onMouseLeave={() => setTip(null)}
    />
  );
}

/** Blue for more often than not, and red for less. */
function heatOf(chance: number): string {
  const strength = Math.round(4 + 80 * Math.abs(chance - 0.5));
  return `color-mix(in srgb, var(${chance < 0.5 ? "--red" : "--blue"}) ${strength}%, transparent)`;
}

function Numbers({ chart }: ChartProps): VNode {
  const { title, shape, heading, series, extras, rows } = chart;
  const digits = { grid: 0, bars: 1, columns: 2, line: 2 }[shape];
  const full = fullOf(chart);
  const bars = ({ chances, marks }: ChartRow): VNode[] =>
    chances.map((chance, at) => (
      <Bar
        key={at}
        share={(chance ?? 0) / full}
        tone={at > 0 ? "other" : marks?.includes("*") ? "bad" : ""}
      />
    ));
  return (
    <Scroller label={`Numbers: ${title}`}>
      <table class="book-table">
        <thead>
          <tr>
            <th scope="col">{capitalised(heading || "name")}</th>
            {shape === "bars" && <td class="bars" />}
            {[...series, ...extras].map((header, at) => (
              <th key={at} scope="col" class="number">
                {capitalised(header)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              <th scope="row">
                <Mentioning text={row.label} about={row.about && [row.about]} />
                {[...(row.marks ?? "")].map((mark) => (
                  <Fragment key={mark}>
                    {" "}
                    <span class={`tag ${MARKS[mark]?.[1]}`}>
                      {mark} {MARKS[mark]?.[0]}
                    </span>
                  </Fragment>
                ))}
              </th>
              {shape === "bars" && <td class="bars">{bars(row)}</td>}
              {row.chances.map((chance, at) => (
                <td
                  key={at}
                  class="number chance"
                  style={
                    shape === "grid" && chance !== null ? { background: heatOf(chance) } : undefined
                  }
                >
                  {chance === null ? "–" : percent(chance, digits)}
                </td>
              ))}
              {extras.map((name, at) => (
                <td
                  key={name}
                  class={`number ${name === "change" && Number(row.extras?.[at]) ? "moved" : "soft"}`}
                >
                  {row.extras?.[at] ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
