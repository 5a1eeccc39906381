import type { VNode } from "preact";
import { ListField } from "./list-field.tsx";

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
  return (
    <ListField
      label={label}
      items={namesIn(value, fighters).map((name) => ({ name }))}
      choices={fighters}
      required
      onChange={(items) => onChange(items.map(({ name }) => name).join(", "))}
    />
  );
}
