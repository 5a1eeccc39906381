import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../shell/action.tsx";
import { FailureNotice } from "../../shell/answers.tsx";
import { useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, Form } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { applyEdits } from "./writing.ts";

interface RenameProps {
  readonly path: string;
  readonly offset: number;
  readonly onClose: () => void;
}

export function RenameDialog({ path, offset, onClose }: RenameProps): VNode {
  const { desk, workspace } = useStudio();
  const [name, setName] = useState("");
  const action = useAction();
  async function rename(): Promise<void> {
    const files = workspace.files.peek();
    applyEdits(workspace, files, await desk.run("renaming", { path, offset, name }));
    onClose();
  }
  return (
    <Dialog title="Rename it everywhere" onClose={onClose}>
      <Form onSubmit={() => action.run(rename)}>
        <TextField label="New name" value={name} onChange={setName} required autofocus />
        <FailureNotice failure={action.failure} />
        <div class="row actions">
          <Button type="submit" primary label="Rename" />
        </div>
      </Form>
    </Dialog>
  );
}
