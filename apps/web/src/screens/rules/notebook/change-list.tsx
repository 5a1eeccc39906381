import type { RuleChange } from "@houserule/project/editing";
import type { VNode } from "preact";
import { linkToPlace } from "../../../shell/answers.tsx";
import { CHANGE_TONES, rewordingOf } from "../../../ui/difference.ts";

const MOST_LISTED = 200;

export function ChangeList({ changes }: { readonly changes: readonly RuleChange[] }): VNode {
  return (
    <ul class="findings">
      {changes.slice(0, MOST_LISTED).map((change) => (
        <ChangeItem key={JSON.stringify(change)} {...change} />
      ))}
      {changes.length > MOST_LISTED && (
        <li class="soft">And {changes.length - MOST_LISTED} more.</li>
      )}
    </ul>
  );
}

function ChangeItem({ change, subject, part, before, after, place }: RuleChange): VNode {
  const tone = CHANGE_TONES[change];
  return (
    <li>
      <div>
        {place ? <a href={linkToPlace(place)}>{subject}</a> : <strong>{subject}</strong>} {part}{" "}
        {tone && <span class={`tag ${tone}`}>{change}</span>}
      </div>
      {(before ?? after) !== undefined && <Rewording before={before ?? ""} after={after ?? ""} />}
    </li>
  );
}

const MOST_WORDS = 24;

function Rewording({ before, after }: { before: string; after: string }): VNode {
  const { lead, gone, come, trail } = rewordingOf(before, after);
  const cut = (text: string): string => {
    const words = text.trim().split(/\s+/);
    return words.slice(0, MOST_WORDS).join(" ") + (words.length > MOST_WORDS ? " …" : "");
  };
  return (
    <code>
      {lead} {gone && <del>{cut(gone)}</del>} {come && <ins>{cut(come)}</ins>} {trail}
    </code>
  );
}
