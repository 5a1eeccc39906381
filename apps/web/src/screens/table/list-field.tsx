import "./play.css";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../ui/button.tsx";
import { optionsOf, Picker } from "../../ui/fields.tsx";

export interface Item {
  readonly name: string;
  readonly rank?: number | undefined;
}

interface ListFieldProps {
  readonly label: string;
  readonly items: readonly Item[];
  readonly choices: readonly string[];
  /** Each has a rank, and so stands in the list only once. */
  readonly isRanked?: boolean;
  readonly required?: boolean;
  readonly onChange: (items: readonly Item[]) => void;
}

/** A list that is put together from a menu. */
export function ListField({
  label,
  items,
  choices,
  isRanked,
  required,
  onChange,
}: ListFieldProps): VNode {
  const open = choices.filter((name) => !isRanked || !items.some((item) => item.name === name));
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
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
          label={`Add to ${label.toLowerCase()}`}
          required={required && items.length === 0}
          prompt="Add…"
          onPick={(name) => onChange([...items, { name, rank: isRanked ? 1 : undefined }])}
        >
          {optionsOf(open)}
        </Picker>
      </div>
    </fieldset>
  );
}
