/** Correcting a stored field: picked from a list where it holds entries, and otherwise typed. */
import "../table/play.css";
import type { Held, Reasons, SheetField, Who } from "@houserule/project/editing";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FailureNotice } from "../../shell/answers.tsx";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { optionsOf, Picker, SelectField, TextField } from "../../ui/fields.tsx";
import { usePlay } from "../table/use-play.ts";

type Item = Pick<Held, "name" | "rank">;

interface SetterProps extends Pick<Reasons, "choices" | "holds"> {
  readonly who: Who;
  readonly field: SheetField;
  readonly onClose: () => void;
}

function spelt(items: readonly Item[]): string {
  const each = items.map(({ name, rank }) => `[${name}]${rank === undefined ? "" : ` ${rank}`}`);
  return each.join(", ") || "none";
}

export function Setter({ who, field, choices, holds, onClose }: SetterProps): VNode {
  const [text, setText] = useState(field.top === undefined ? field.shown : String(field.value));
  const [items, setItems] = useState<readonly Item[]>(field.items);
  const { start, failure } = usePlay("set", onClose);
  const isList = choices !== undefined && holds !== "one";
  const value = isList ? spelt(items) : choices ? text || "none" : text;
  return (
    <Form onSubmit={() => start({ is: "set", sheet: who.name, field: field.source.field, value })}>
      <div class="setter">
        {choices === undefined ? (
          <TextField label="Change it to" value={text} onChange={setText} />
        ) : isList ? (
          <ItemsField
            items={items}
            choices={choices}
            isRanked={holds === "ranks"}
            onChange={setItems}
          />
        ) : (
          <SelectField
            label="Change it to"
            value={value}
            choices={[...new Set([...choices, value])]}
            onChange={setText}
          />
        )}
        <Button type="submit" primary label="Set" />
      </div>
      <FailureNotice failure={failure} isNews />
    </Form>
  );
}

interface ItemsProps {
  readonly items: readonly Item[];
  readonly choices: readonly string[];
  readonly isRanked: boolean;
  readonly onChange: (items: readonly Item[]) => void;
}

function ItemsField({ items, choices, isRanked, onChange }: ItemsProps): VNode {
  const open = choices.filter((name) => !isRanked || !items.some((item) => item.name === name));
  return (
    <fieldset class="field">
      <legend class="field-label">Change it to</legend>
      <div class="side">
        {items.map(({ name, rank }, place) => (
          <span key={`${place} ${name}`} class="item-chip">
            {name}
            {isRanked && (
              <input
                type="number"
                required
                aria-label={`Rank in ${name}`}
                defaultValue={rank}
                onInput={({ currentTarget }) =>
                  onChange(items.with(place, { name, rank: Number(currentTarget.value) }))
                }
              />
            )}
            <Button
              quiet
              small
              icon={X}
              aria-label={`Remove ${name}`}
              onClick={() => onChange(items.toSpliced(place, 1))}
            />
          </span>
        ))}
        <Picker
          label="Add"
          prompt="Add…"
          onPick={(name) => onChange([...items, { name, rank: isRanked ? 1 : undefined }])}
        >
          {optionsOf(open)}
        </Picker>
      </div>
    </fieldset>
  );
}
