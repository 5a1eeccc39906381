import { counted } from "@houserule/text";
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Problem, Review } from "../../jobs/language.ts";
import { FailureNotice, PlaceLink } from "../../shell/answers.tsx";
import { type Answer, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { applyEdits } from "./writing.ts";

const TONES = { error: "bad", warning: "changed", note: "measured" };

export function Problems({ value, failure, pending }: Answer<Review>): VNode {
  const { workspace } = useStudio();
  const { problems = [], count = 0, errors = 0 } = (!failure && value) || {};

  function mend(fix: Problem["fixes"][number]): void {
    if (!pending) applyEdits(workspace, workspace.files.value, [fix.edit]);
  }

  return (
    <footer class="problems">
      <FailureNotice failure={failure} />
      {problems.length > 0 && (
        <ul aria-label="Problems">
          {problems.map((problem) => (
            <li key={`${problem.path} ${problem.start} ${problem.code}`} class="row">
              <span class={`tag ${TONES[problem.severity]}`}>{problem.severity}</span>
              <p>
                {problem.message} <span class="soft">{problem.help}</span>{" "}
                <PlaceLink place={problem.place} />
                {problem.others.slice(0, 8).map((other) => (
                  <span key={`${other.file} ${other.line}`} class="soft">
                    {" · "}
                    {other.label} <PlaceLink place={other} />
                  </span>
                ))}
              </p>
              {problem.fixes
                .filter(({ edit }) => !edit.path.startsWith("packs/"))
                .map((fix) => (
                  <Button key={fix.title} small label={fix.title} onClick={() => mend(fix)} />
                ))}
            </li>
          ))}
          {count > problems.length && <li class="soft">And {count - problems.length} more.</li>}
        </ul>
      )}
      <div class="row spread status-line">
        <span
          role="status"
          class={`verdict ${errors > 0 || failure ? "bad" : value ? "good" : ""}`}
        >
          {failure ? (
            "The rules cannot be read"
          ) : !value ? (
            "Reading the rules…"
          ) : errors > 0 ? (
            `${counted(errors, "error")}: figures in grey are from before`
          ) : (
            <>
              <Check /> No errors
            </>
          )}
        </span>
        <span id="editor-keys">
          Ctrl+Space completes · F12 goes to a definition · F2 renames · Esc, Tab leaves
        </span>
      </div>
    </footer>
  );
}
