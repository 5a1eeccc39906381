import "./lab.css";
import { isPackFile } from "@houserule/packs/portable";
import type { Cast } from "@houserule/project/editing";
import { FlaskConical, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Sort } from "../../jobs/experiments.ts";
import { Answered, FailureNotice } from "../../shell/answers.tsx";
import { Contents } from "../../shell/contents.tsx";
import { lastingParameter, linkTo, route } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { Check } from "../../ui/fields.tsx";
import { Empty, Scroller } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import type { Files } from "../../workspace/files.ts";
import { benchOf } from "./bench.ts";
import { EXPERIMENTS, GROUPS, hasSides, useDesign } from "./designs.ts";
import { DesignFields, MethodFields } from "./fields.tsx";
import { Results } from "./results.tsx";

const SORTS = Object.keys(EXPERIMENTS) as Sort[];
/** These run as they are opened. The rest may keep every core busy for a minute. */
const QUICK: readonly Sort[] = ["dice", "action", "duel"];

export function Lab(): VNode {
  const bench = benchOf(useStudio());
  const cast = useJob("cast", null);
  const usual = cast.value && !cast.value.sides ? "dice" : "duel";
  const sort = SORTS.find((each) => each === lastingParameter("experiment")) ?? usual;
  const groups = GROUPS.map((title) => ({
    title,
    items: SORTS.filter((each) => EXPERIMENTS[each].group === title).map((each) => ({
      label: EXPERIMENTS[each].title,
      link: linkTo("lab", { experiment: each }),
      current: each === sort,
      note: each === sort ? undefined : progressText(bench.runs.value[each]?.progress),
    })),
  }));
  const experiment = (known: Cast | undefined): VNode =>
    known && !known.sides && hasSides(sort) ? (
      <Empty icon={Swords} title="Nobody can fight yet">
        <p class="soft">
          The rules need an <code>encounter</code>, and a ready-made sheet or a character to enter
          it.
        </p>
      </Empty>
    ) : (
      <Experiment key={sort} sort={sort} cast={known} />
    );
  return (
    <div class="indexed">
      <Contents label="Experiments" groups={groups} />
      <Scroller label={EXPERIMENTS[sort].title} class="leaf graph-paper">
        {/* Dice are the same under any rules, even broken ones. */}
        {sort === "dice" ? experiment(undefined) : <Answered answer={cast}>{experiment}</Answered>}
      </Scroller>
    </div>
  );
}

function progressText(progress: number | undefined): string | undefined {
  return progress === undefined ? undefined : `${Math.floor(progress * 100)}%`;
}

/** Characters take no part in a playtest. */
function haveChanged(sort: Sort, then: Files, now: Files): boolean {
  if (sort !== "playtest") return sort !== "dice" && then !== now;
  const paths = [...then.keys(), ...now.keys()].filter(isPackFile);
  return paths.some((path) => then.get(path) !== now.get(path));
}

function Experiment({ sort, cast }: { sort: Sort; cast: Cast | undefined }): VNode {
  const studio = useStudio();
  const bench = benchOf(studio);
  const designing = useDesign(sort, cast);
  const { design, isWaiting, change } = designing;
  const { title, purpose } = EXPERIMENTS[sort];
  const run = bench.runs.value[sort];
  const { result, progress, failure, isEarlier } = run ?? {};
  const isRunning = progress !== undefined;
  const isOld = isRunning && !!isEarlier;
  const isStale = !!result && haveChanged(sort, result.files, studio.workspace.files.value);
  const runButton = useRef<HTMLButtonElement>(null);

  async function start(): Promise<void> {
    const isInView = (): boolean =>
      route.peek().screen === "lab" && lastingParameter("experiment") === sort;
    if ((await bench.start(sort, design)) && !isInView() && !QUICK.includes(sort))
      announce(`The ${title.toLowerCase()} in the lab is done.`);
  }

  function stop(): void {
    bench.stop(sort);
    runButton.current?.focus();
  }

  const isRedrawn = !hasSides(sort) && result?.design.view !== design.view;
  useEffect(() => {
    if (QUICK.includes(sort) && (!run || failure || isStale || isRedrawn)) void start();
  }, [design.view]);

  return (
    <div class="stack experiment">
      <header class="stack tight">
        <h1>{title}</h1>
        <p class="prose">{purpose}</p>
      </header>
      <Form class="card stack screen-only" onSubmit={start}>
        <DesignFields sort={sort} cast={cast} {...designing} />
        <MethodFields sort={sort} cast={cast} {...designing} isSeeded={!!result?.findings.seeded} />
        <div class="row run-row">
          <Button
            ref={runButton}
            type="submit"
            primary
            icon={FlaskConical}
            label="Run"
            disabled={isWaiting}
          />
          {isRunning && (
            <span class="row running">
              <Button label="Cancel" onClick={stop} />
              <progress aria-label="Progress" value={progress} />
              <span class="soft small">{progressText(progress)}</span>
            </span>
          )}
          {cast?.hasBase && (
            <Check
              label="Compare with the game as written"
              value={design.compare}
              onChange={(compare) => change({ compare })}
            />
          )}
        </div>
      </Form>
      <FailureNotice failure={failure} />
      {isStale && !isOld && (
        <p class="notice changed">The rules or characters have changed since. Run it again.</p>
      )}
      {!result && !failure && (
        <p class="waiting">
          {isRunning ? "Working it out…" : "Press Run, and the findings appear here."}
        </p>
      )}
      {result && (
        <Results sort={sort} cast={cast} result={result} isRunning={isRunning} isOld={isOld} />
      )}
    </div>
  );
}
