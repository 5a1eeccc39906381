/** The truth about whether the work is saved, and a file for when it is not. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { exportZip } from "../workspace/archive.ts";
import type { Keeping } from "../workspace/folder.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { useRemembered, useStudio } from "./studio.ts";

const RISKS: Record<Keeping, string | undefined> = {
  "for good": undefined,
  "for now": "This browser may clear your work unasked, as Safari does after a week away.",
  "not at all":
    "This browser lets the studio store nothing, so your work is lost when this tab closes.",
};

interface Safety {
  readonly isSaving: boolean;
  readonly keeps: Keeping;
  readonly risk: string | undefined;
}

/** By workspace: whether closing the tab would lose work. That holds after leaving it for another. */
const stakes = new Map<string, () => boolean>();
addEventListener("beforeunload", (event) => {
  if ([...stakes.values()].some((wouldLose) => wouldLose())) event.preventDefault();
});

export function useSafety(workspace: Workspace): Safety {
  const { unsaved, trouble, clashes, files, folder } = workspace;
  const [keeps, setKeeps] = useState<Keeping>("for good");
  const [opened] = useState(files.value);
  const isChanged = files.value !== opened;
  useEffect(() => void folder.keeps().then(setKeeps), [isChanged]);
  stakes.set(workspace.info.id, () => unsaved.peek() || (keeps === "not at all" && isChanged));
  const isStuck = trouble.value !== undefined || clashes.value.length > 0;
  const risk = trouble.value
    ? `${trouble.value} Your edits are kept only in this tab until they can be saved.`
    : // One who only browses has nothing to lose.
      isChanged || keeps === "not at all"
      ? RISKS[keeps]
      : undefined;
  return { isSaving: unsaved.value, keeps: isStuck ? "not at all" : keeps, risk };
}

export function SaveState({ isSaving, keeps }: Safety): VNode {
  return (
    <span
      class="save-state"
      data-saved={!isSaving}
      title={RISKS[keeps === "for now" ? keeps : "for good"]}
    >
      {{ "for good": "Saved", "for now": "Saved for now", "not at all": "Not saved" }[keeps]}
    </span>
  );
}

export function SafetyNotice({ keeps, risk }: Safety): VNode | null {
  const { workspace, desk } = useStudio();
  const understood = useRemembered<boolean>("warned");
  const isMild = keeps === "for now";
  if (risk === undefined || (isMild && understood.value)) return null;
  return (
    <section class={`notice screen-only${isMild ? "" : " bad"}`} aria-label="Your work is not safe">
      <div class="row">
        <p role={isMild ? "status" : "alert"}>{risk}</p>
        <Button small label="Download a copy" onClick={() => exportZip({ workspace, desk })} />
        {isMild && (
          <Button quiet small label="Hide this" onClick={() => (understood.value = true)} />
        )}
      </div>
    </section>
  );
}
