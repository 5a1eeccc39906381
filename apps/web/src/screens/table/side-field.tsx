import "./play.css";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { optionsOf, Picker } from "../../ui/fields.tsx";

interface SideFieldProps {
  readonly label: string;
  /** As the command line takes a side: names with commas between. */
  readonly value: string;
  readonly fighters: readonly string[];
  readonly onChange: (value: string) => void;
}

/** A name may hold a comma, so the longest known one is tried first. */
function namesIn(side: string, fighters: readonly string[]): string[] {
  if (side === "") return [];
  const known = fighters
    .filter((name) => `${side}, `.startsWith(`${name}, `))
    .sort((a, b) => b.length - a.length);
  const first = known[0] ?? side.split(", ", 1).join();
  return [first, ...namesIn(side.slice(first.length + 2), fighters)];
}

/** Some fighters. One who is picked twice fights beside a twin. */
export function SideField({ label, value, fighters, onChange }: SideFieldProps): VNode {
  const names = namesIn(value, fighters);
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="side">
        {names.map((name, place) => (
          <button
            key={`${place} ${name}`}
            type="button"
            class="fighter-chip"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(names.toSpliced(place, 1).join(", "))}
          >
            {name} <X />
          </button>
        ))}
        <Picker
          label={`Add to ${label.toLowerCase()}`}
          prompt="Add…"
          required={names.length === 0}
          onPick={(name) => onChange([...names, name].join(", "))}
        >
          {optionsOf(fighters)}
        </Picker>
      </div>
    </fieldset>
  );
}
