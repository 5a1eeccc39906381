import type { ComponentChildren, VNode } from "preact";
import { FailureNotice } from "../../../shell/answers.tsx";
import type { Answer } from "../../../shell/studio.ts";

/** While the rules have an error, the last figures stay in view, drained of colour. */
export function Latest({
  answer: { value, failure, pending },
  children,
}: {
  answer: Answer<unknown>;
  children: ComponentChildren;
}): VNode {
  if (failure && !failure.brokenRules) return <FailureNotice failure={failure} />;
  if (value === undefined)
    return (
      <p class="soft small">
        {failure ? "Waiting for the errors to be mended." : "Working it out…"}
      </p>
    );
  return (
    <div class={`stack tight ${failure ? "stale" : ""}`} aria-busy={pending}>
      {children}
      {failure && <p class="unseen">From before the error.</p>}
    </div>
  );
}

interface NoteProps {
  readonly title: string;
  readonly aside?: ComponentChildren;
  readonly answer?: Answer<unknown>;
  readonly children: ComponentChildren;
}

export function Note({ title, aside, answer, children }: NoteProps): VNode {
  return (
    <section class="card note stack tight" aria-label={title}>
      <header class="row spread">
        <h2 class="rubric">{title}</h2>
        {aside}
      </header>
      {answer ? <Latest answer={answer}>{children}</Latest> : children}
    </section>
  );
}
