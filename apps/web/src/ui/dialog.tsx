import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface DialogProps {
  readonly title: string;
  readonly rubric?: string | undefined;
  readonly wide?: boolean;
  /** Without it, the dialog stays until one of its own buttons settles the matter. */
  readonly onClose?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, rubric, wide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // The second half of the double click that opened it lands on its backdrop.
  const isSecondClick = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : undefined}
      aria-labelledby={heading}
      closedby={onClose ? "any" : "none"}
      onMouseDown={(event) => {
        isSecondClick.current = event.detail > 1 && event.target === dialog.current;
        if (isSecondClick.current) event.preventDefault();
      }}
      onKeyDownCapture={() => (isSecondClick.current = false)}
      onCancel={(event) => {
        // A file picker inside it sends the same event.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        if (!isSecondClick.current) onClose?.();
      }}
    >
      <div class="stack">
        <header class="row spread">
          <div>
            {rubric && <p class="rubric">{rubric}</p>}
            <h2 id={heading}>{title}</h2>
          </div>
          {onClose && <Button quiet small icon={X} aria-label="Close" onClick={onClose} />}
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface FormProps {
  readonly onSubmit: () => void;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, class: look = "stack", children }: FormProps): VNode {
  return (
    <form
      class={look}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
