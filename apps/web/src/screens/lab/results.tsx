import type { Cast } from "@houserule/project/editing";
import type { Pin } from "@houserule/project/odds";
import { Download, Pin as PinIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { FileType, Sort } from "../../jobs/experiments.ts";
import { useJob } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Paragraphs } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { download } from "../../ui/transfer.ts";
import { slug } from "../../workspace/files.ts";
import { pinOf, usePins } from "../rules/notebook/pins.ts";
import type { Result } from "./bench.ts";
import { ChartFigure } from "./chart.tsx";
import { ShelvesContext } from "./mentions.tsx";
import { ReportSection } from "./report.tsx";

const FILES: readonly (readonly [FileType, label: string, mediaType: string])[] = [
  ["zip", "Report", "application/zip"],
  ["csv", "CSV", "text/csv"],
  ["svg", "SVG", "image/svg+xml"],
  ["json", "JSON", "application/json"],
];

interface ResultsProps {
  readonly sort: Sort;
  readonly cast: Cast | undefined;
  readonly result: Result;
  readonly isRunning: boolean;
  /** It is from the run before the one that is running. */
  readonly isOld: boolean;
}

export function Results({ sort, cast, result, isRunning, isOld }: ResultsProps): VNode {
  const { findings, isGuess, design } = result;
  const { charts, sections, notes, files, seeded } = findings;
  const shelves = useJob("shelves", cast && null).value ?? [];
  const name = slug(charts[0]?.title ?? sort);
  const standing = !isGuess
    ? seeded
      ? `Done, with seed ${design.seed}.`
      : "Done."
    : isRunning
      ? "A rough guess, from a few fights and little practice. Sharpening…"
      : "Stopped early, so this is only a rough guess. Run it again for the answer.";
  return (
    <div class={`stack results ${isOld ? "stale" : ""}`} aria-busy={isRunning}>
      <div class="row spread standing">
        <p role="status" class={isGuess ? "tag changed" : "soft small"}>
          {isOld ? "From the last run." : standing}
        </p>
        <div class="row screen-only">
          {FILES.map(([type, label, mediaType]) => {
            const content = files[type];
            return (
              content && (
                <Button
                  key={type}
                  small
                  icon={Download}
                  label={label}
                  aria-label={`Download ${label}`}
                  onClick={() => download(`${name}.${type}`, content, mediaType)}
                />
              )
            );
          })}
          {cast && (sort === "duel" || sort === "action") && (
            <PinButton cast={cast} pin={pinOf(sort, design)} />
          )}
        </div>
      </div>
      <Paragraphs class="notice" texts={notes} />
      <ShelvesContext.Provider value={shelves}>
        {charts.map((chart) => (
          <div key={chart.title} class="card">
            <ChartFigure chart={chart} Heading="h2" />
          </div>
        ))}
        {sections.map((section) => (
          <ReportSection key={section.title} {...section} />
        ))}
      </ShelvesContext.Provider>
    </div>
  );
}

function PinButton({ cast, pin }: { cast: Cast; pin: Pin }): VNode {
  const { add } = usePins(cast);
  function keep(): void {
    add(pin);
    announce("Pinned beside the rules.");
  }
  return <Button small icon={PinIcon} label="Pin beside the rules" onClick={keep} />;
}
