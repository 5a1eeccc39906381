import { runExamples } from "@houserule/analysis";
import { tell } from "@houserule/engine";
import { type Failure, failureOf, type Place, type Report } from "../workers/protocol.ts";
import { failureAt, type Project, placeOf } from "./project.ts";

export interface ExampleOutcome {
  readonly title: string;
  readonly outcome: "passed" | "failed" | "changed";
  readonly place: Place;
  readonly why: Failure | undefined;
  readonly log: readonly string[];
}

export interface ExamplesRun {
  readonly passed: number;
  readonly failed: number;
  readonly changed: number;
  readonly inherited: number;
  /** The pack's own, and those under it that changed. */
  readonly outcomes: readonly ExampleOutcome[];
}

/** How much of an example's transcript is kept, from its end. */
const LAST_LINES = 12;

export async function examples(
  project: Project,
  _input: null,
  report: Report,
): Promise<ExamplesRun> {
  await project.rules();
  const listed = project.compilation.examples;
  const reporting = listed.map((example, at) => ({
    ...example,
    load() {
      report(at / listed.length);
      return example.load();
    },
  }));
  const { results, ...counts } = runExamples(project.compilation.game(), reporting);
  const outcomes = results
    .filter(({ example, outcome }) => !example.inherited || outcome !== "passed")
    .map(({ example, outcome, failure, events }): ExampleOutcome => {
      const error = example.diagnostics.find(({ severity }) => severity === "error");
      const why = failure ? failureOf(failure) : error && failureAt(error);
      return {
        title: example.title,
        outcome,
        place: placeOf(example.span),
        why,
        log: events.slice(-LAST_LINES).map(tell),
      };
    });
  return { ...counts, inherited: results.length - counts.passed - counts.failed, outcomes };
}
