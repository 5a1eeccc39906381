/** What passes between the page and a worker. */

import type * as jobs from "../jobs/index.ts";
import type { Project } from "../jobs/project.ts";
import type { Content } from "../workspace/files.ts";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[1];
export type Output<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** Takes the share of the work that is done, from 0 to 1. */
export type Report = (done: number) => void;

export type Job = (project: Project, input: never, report: Report) => unknown;

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
  readonly entry: string;
  /** The files that differ from those of the last request; undefined for one that is gone. */
  readonly changes: readonly (readonly [path: string, content: Content | undefined])[];
}

/** A line of rules text. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number | undefined;
  readonly text?: string | undefined;
}

/** Why a job gave no answer, in words for the user. */
export interface Failure {
  readonly message: string;
  readonly help?: string | undefined;
  readonly place?: Place | undefined;
  /** The rules have errors, so nothing can be worked out from them. */
  readonly brokenRules?: boolean;
}

export type Reply =
  | { readonly is: "progress"; readonly done: number }
  | { readonly is: "answer"; readonly value: unknown }
  | { readonly is: "failure"; readonly failure: Failure };

export class JobFailure extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof JobFailure) return thrown.failure;
  // Faults, refusals and mistakes all have these properties, and this file must not load their classes.
  const { message = String(thrown), help, place } = (thrown ?? {}) as Partial<Failure>;
  return { message, help, place };
}
