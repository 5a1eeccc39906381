import type { Cast, SheetField } from "@houserule/project/editing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../../../shell/route.ts";
import { useJob, useRemembered } from "../../../shell/studio.ts";
import { SelectField } from "../../../ui/fields.tsx";
import { FieldLine } from "../../characters/sheet.tsx";
import { WhyDialog } from "../../characters/why.tsx";
import { Note } from "./note.tsx";

const USUAL_LINES = 5;

/** What the house rules change; then the pools, and the figures of the chapter that works out the most. */
function worthWatching(fields: readonly SheetField[]): SheetField[] {
  const changed = fields.filter(({ before }) => before !== undefined);
  const figures = fields.filter(
    ({ worked, dull, look, value }) =>
      worked && !dull && look === "line" && /\d/.test(String(value)),
  );
  const busyness = ({ chapter }: SheetField): number =>
    figures.filter((other) => other.chapter === chapter).length;
  const pools = fields.filter(({ look, dull }) => look === "pool" && !dull);
  const all = new Set([
    ...changed,
    ...pools,
    ...figures.toSorted((a, b) => busyness(b) - busyness(a)),
  ]);
  return [...all].slice(0, Math.max(USUAL_LINES, changed.length));
}

export function WatchedSheet({ cast }: { readonly cast: Cast }): VNode | null {
  const chosen = useRemembered<string>("watched");
  const names = [
    ...new Set([
      ...cast.characters.map(({ name }) => name),
      ...cast.readyMade.flatMap((each) => each.names),
    ]),
  ];
  const name = [chosen.value, cast.sides?.[0], names[0]].find(
    (each) => each !== undefined && names.includes(each),
  );
  const answer = useJob("sheet", name === undefined ? undefined : { name });
  const [asked, setAsked] = useState<SheetField>();
  if (name === undefined) return null;
  const picker = (
    <SelectField
      unlabelled
      label="Sheet to watch"
      value={name}
      choices={names}
      onChange={(next) => (chosen.value = next)}
    />
  );
  return (
    <Note title="Sheet" aside={picker} answer={answer}>
      <div>
        {worthWatching(answer.value?.fields ?? []).map((field) => (
          <FieldLine key={field.name} field={field} onAsk={setAsked} />
        ))}
      </div>
      <a class="small" href={linkTo("characters", { name })}>
        The whole sheet
      </a>
      {asked && <WhyDialog who={{ name }} field={asked} onClose={() => setAsked(undefined)} />}
    </Note>
  );
}
