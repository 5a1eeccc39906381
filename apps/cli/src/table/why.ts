import { flattenSteps, type Step } from "@houserule/engine";

/** How many levels of a step's parts are shown at a glance. */
const DEPTH = 3;

function rolls(step: Step): boolean {
  return flattenSteps([step]).some(({ text }) => text.startsWith("roll "));
}

function cut(step: Step, depth: number): Step {
  const parts = step.steps.filter(
    (part) => part.whyNot === undefined && (depth > 1 || rolls(part)),
  );
  return { ...step, steps: parts.map((part) => cut(part, depth - 1)) };
}

/** The steps that roll, each with the one after it, which is as a rule what the roll was held against. */
export function aroundLastRoll(steps: readonly Step[]): Step[] {
  const rolling = steps.map(rolls);
  return steps.filter((_, at) => rolling[at] || rolling[at - 1]).map((step) => cut(step, DEPTH));
}
