import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { Dialog, Form } from "../ui/dialog.tsx";
import { Outcome, useAction } from "./action.tsx";

interface ConfirmProps {
  readonly title: string;
  readonly verb: string;
  /** If it fails, the dialog stays and says why. */
  readonly onConfirm: () => void | Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): VNode {
  const action = useAction();
  async function confirm(): Promise<void> {
    await onConfirm();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => action.run(confirm)}>
        {children}
        <Outcome action={action} />
        <div class="row actions">
          <Button label="Cancel" onClick={onClose} />
          <Button type="submit" primary label={verb} />
        </div>
      </Form>
    </Dialog>
  );
}
