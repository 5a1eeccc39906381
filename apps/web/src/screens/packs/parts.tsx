/** What the pages of the Packs screen share. */
import games from "virtual:games";
import type { RuleChange } from "@houserule/project/editing";
import type { ToldConsequences as Odds } from "@houserule/project/playtest";
import { capitalised } from "@houserule/text";
import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkToPlace } from "../../shell/answers.tsx";
import { linkTo } from "../../shell/route.ts";
import { CHANGE_TONES, rewordingOf } from "../../ui/difference.ts";
import { useFirst } from "../../ui/first.tsx";
import { Paragraphs, Table } from "../../ui/parts.tsx";

/** A text with each bundled game under the title on its cover. */
export function titled(text: string): string {
  return text.replace(/@houserule\/[\w-]+/g, (name) => {
    return games.find((game) => game.name === name)?.title ?? name;
  });
}

/** It takes the focus, since the button that led here has gone. */
export function PageTitle({ children }: { readonly children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <header class="stack tight">
      <a class="back" href={linkTo("packs")}>
        <ArrowLeft /> All packs
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {children}
      </h1>
    </header>
  );
}

export function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="stack section">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

const FIRST_CHANGES = 30;

interface ChangeTableProps {
  readonly label: string;
  readonly changes: readonly RuleChange[];
  /** False where the new text is not in the workspace yet. */
  readonly isLinked?: boolean;
}

export function ChangeTable({ label, changes, isLinked = true }: ChangeTableProps): VNode {
  const [shown, more] = useFirst(changes, FIRST_CHANGES);
  return (
    <>
      <Table label={label} class="compared" heads={["Rule", "Was", "Now"]}>
        {shown.map((change) => (
          <ChangeRow key={JSON.stringify(change)} change={change} isLinked={isLinked} />
        ))}
      </Table>
      {more}
    </>
  );
}

function ChangeRow({ change, isLinked }: { change: RuleChange; isLinked: boolean }): VNode {
  const { part, place, before = "", after = "" } = change;
  const { lead, gone, come, trail } = rewordingOf(before, after);
  const [subject, tone] = [capitalised(change.subject), CHANGE_TONES[change.change]];
  const side = (words: string): VNode => (
    <code>
      {lead}
      {words.match(/^\s*/)}
      {words && (lead || trail) ? <mark>{words.trim()}</mark> : words.trim()}
      {trail}
    </code>
  );
  return (
    <tr>
      <th scope="row">
        {place && isLinked ? <a href={linkToPlace(place)}>{subject}</a> : subject}{" "}
        <span class="soft part">{part}</span>
      </th>
      <td class="soft">{before ? side(gone) : "–"}</td>
      <td>
        {after && side(come)} {tone && <span class={`tag ${tone}`}>{change.change}</span>}{" "}
        {change.isBreaking && !tone && <span class="tag bad">of another kind</span>}
      </td>
    </tr>
  );
}

export function OddsPart({ odds, isPending }: { odds?: Odds; isPending?: boolean }): VNode | null {
  if (!odds && !isPending) return null;
  return (
    <Part title="What it does to fights">
      {odds && odds.rows.length > 0 && (
        <Table label="The odds" heads={["Fight", "First side wins", "Points", "Length"]}>
          {odds.rows.map(([fight, ...cells]) => (
            <tr key={fight}>
              <th scope="row">{fight}</th>
              {cells.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      <Paragraphs class="notice changed" texts={odds?.faults} />
      <p class="soft small" role="status">
        {odds?.note ?? "Playing fights under both versions…"}
      </p>
    </Part>
  );
}
