import type { Cast } from "@houserule/project/editing";
import type { Pin } from "@houserule/project/odds";
import { useRemembered } from "../../../shell/studio.ts";

interface Pins {
  readonly pins: readonly Pin[];
  add(pin: Pin): void;
  remove(pin: Pin): void;
}

/** Until the user pins or unpins something, the game's own suggestions stand. */
export function usePins({ sides, blow }: Cast): Pins {
  const chosen = useRemembered<readonly Pin[]>("pins");
  const pins = chosen.value ?? [
    ...(sides ? [{ is: "duel", a: sides[0], b: sides[1] } as const] : []),
    ...(blow ? [{ is: "action", ...blow } as const] : []),
  ];
  const without = (pin: Pin): Pin[] =>
    pins.filter((each) => JSON.stringify(each) !== JSON.stringify(pin));
  return {
    pins,
    add: (pin) => void (chosen.value = [...without(pin), pin]),
    remove: (pin) => void (chosen.value = without(pin)),
  };
}

/** A pin of one sort, from a form that has the fields of both. */
export function pinOf(
  is: Pin["is"],
  fields: Record<"a" | "b" | "action" | "formula", string>,
): Pin {
  const { a, b, action, formula } = fields;
  return is === "duel" ? { is, a, b } : { is, action, formula };
}
