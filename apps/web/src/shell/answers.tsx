/** Showing what a worker answered, or why it could not. */

import { basename } from "@houserule/packs/portable";
import { BookX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Empty, Waiting } from "../ui/parts.tsx";
import type { Failure, Place } from "../workers/protocol.ts";
import { linkTo } from "./route.ts";
import type { Answer } from "./studio.ts";

export function linkToPlace({ file, line, column }: Place): string {
  return linkTo("rules", { file, line, column });
}

export function PlaceLink({ place }: { readonly place: Place | undefined }): VNode | null {
  if (place === undefined) return null;
  return (
    <a class="place" href={linkToPlace(place)} title={place.file}>
      {basename(place.file)}:{place.line}
    </a>
  );
}

export function FailureNotice({
  failure,
  isNews,
}: {
  readonly failure: Failure | undefined;
  /** It answers what the user has just done, so it is brought into view. */
  readonly isNews?: boolean;
}): VNode | null {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isNews) notice.current?.scrollIntoView({ block: "nearest" });
  }, [failure, isNews]);
  if (failure === undefined) return null;
  // A refusal is the game speaking, and no fault in its text.
  const line = failure.code === "refused" ? undefined : failure.place?.text;
  return (
    <div ref={notice} class="notice bad" role="alert">
      <p>
        {failure.message} {failure.help}
      </p>
      {line && <code class="rules-text">{line.trim()}</code>}
      <PlaceLink place={failure.place} />
    </div>
  );
}

interface AnsweredProps<Value> {
  readonly answer: Answer<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

export function Answered<Value>({
  answer: { value, failure },
  children,
}: AnsweredProps<Value>): ComponentChildren {
  if (failure?.brokenRules) {
    return (
      <Empty icon={BookX} title="The rules have an error">
        <p class="soft">
          {failure.message} {failure.help}
        </p>
        <a
          class="button primary"
          href={failure.place ? linkToPlace(failure.place) : linkTo("rules")}
        >
          Go to the error
        </a>
      </Empty>
    );
  }
  if (failure) return <FailureNotice failure={failure} />;
  return value === undefined ? <Waiting /> : children(value);
}
