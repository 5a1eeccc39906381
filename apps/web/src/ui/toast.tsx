import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_MS = 5000;
const message = signal<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something in passing, to screen readers too. */
export function announce(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = undefined), SHOWN_MS);
}

export function Toast(): VNode {
  return (
    <div class="toast" role="status">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
