import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../shell/confirm.tsx";
import { useStudio } from "../../shell/studio.ts";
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
  async function rename(): Promise<void> {
    const files = workspace.files.peek();
    applyEdits(workspace, files, await desk.run("renaming", { path, offset, name }));
  }
  return (
    <Confirm title="Rename it everywhere" verb="Rename" onConfirm={rename} onClose={onClose}>
      <TextField label="New name" value={name} onChange={setName} required autofocus />
    </Confirm>
  );
}
