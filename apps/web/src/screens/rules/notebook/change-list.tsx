import type { RuleChange } from "@houserule/project/editing";
import type { VNode } from "preact";
import { linkToPlace } from "../../../shell/answers.tsx";
import { CHANGE_TONES, rewordingOf } from "../../../ui/difference.ts";
import { useFirst } from "../../../ui/first.tsx";

const FIRST_CHANGES = 200;

export function ChangeList({ changes }: { readonly changes: readonly RuleChange[] }): VNode {
  const [shown, more] = useFirst(changes, FIRST_CHANGES);
  return (
    <ul class="findings">
      {shown.map((change) => (
        <ChangeItem key={JSON.stringify(change)} {...change} />
      ))}
      {more && <li>{more}</li>}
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
