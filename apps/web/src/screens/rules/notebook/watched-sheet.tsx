import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cast } from "../../../jobs/cast.ts";
import type { SheetField } from "../../../jobs/sheets.ts";
import { linkTo } from "../../../shell/route.ts";
import { useJob, useStudio } from "../../../shell/studio.ts";
import { SelectField } from "../../../ui/fields.tsx";
import { remembered } from "../../../workspace/remembered.ts";
import { FieldLine } from "../../characters/sheet.tsx";
import { WhyDialog } from "../../characters/why.tsx";
import { Note } from "./note.tsx";

const USUAL_LINES = 6;

/** What the house rules change comes first, then what a fight is likely to turn on. */
function interest({ before, look, worked, value, dull }: SheetField): number {
  if (before !== undefined) return 3;
  if (dull) return 0;
  return look === "pool" ? 2 : Number(worked && look === "line" && /\d/.test(String(value)));
}

export function WatchedSheet({ cast }: { readonly cast: Cast }): VNode | null {
  const chosen = remembered<string>(`watched:${useStudio().workspace.info.id}`);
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
  const [asked, setAsked] = useState<SheetField | undefined>(undefined);
  if (name === undefined) return null;
  const fields = (answer.value?.fields ?? [])
    .filter(interest)
    .sort((a, b) => interest(b) - interest(a));
  const changed = fields.filter(({ before }) => before !== undefined).length;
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
        {fields.slice(0, Math.max(USUAL_LINES, changed)).map((field) => (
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
