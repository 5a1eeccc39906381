import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

const LEAST_STEP = 300;

/** The first of many items, and a button for more. It stays once all are shown, to keep the focus. */
export function useFirst<Item>(items: readonly Item[], first: number): [Item[], VNode | false] {
  const [shown, setShown] = useState(first);
  const left = items.length - shown;
  const step = Math.min(left, Math.max(3 * shown, LEAST_STEP));
  const button = items.length > first && (
    <Button
      link
      small
      label={left <= 0 ? "Show fewer" : `Show ${step} more${step < left ? ` of ${left}` : ""}`}
      aria-expanded={left <= 0}
      onClick={() => setShown(left > 0 ? shown + step : first)}
    />
  );
  return [items.slice(0, shown), button];
}
