/** Correcting a stored field: picked from a list where it holds entries, and otherwise typed. */
import type { Reasons, SheetField, Who } from "@houserule/project/editing";
import { capitalised } from "@houserule/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FailureNotice } from "../../shell/answers.tsx";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { type Item, ListField } from "../table/list-field.tsx";
import { usePlay } from "../table/use-play.ts";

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
  const present = field.top === undefined ? field.shown : String(field.value);
  const [text, setText] = useState(present);
  const [items, setItems] = useState<readonly Item[]>(field.items);
  const { start, failure } = usePlay("set", onClose);
  const isList = choices !== undefined && holds !== "one";
  const value = isList ? spelt(items) : choices ? text || "none" : text;
  function set(): void {
    // A belonging is shown by its ready-made sheet's name, and to set that makes a fresh one.
    if (choices === undefined && text === present) onClose();
    else start({ is: "set", sheet: who.name, field: field.source.field, value });
  }
  return (
    <Form onSubmit={set}>
      <div class="setter">
        {choices === undefined ? (
          <TextField label="Change it to" value={text} onChange={setText} />
        ) : isList ? (
          <ListField
            label={capitalised(field.name)}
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
