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
