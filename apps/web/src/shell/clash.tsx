import { diffArrays } from "diff";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useFirst } from "../ui/first.tsx";
import { Scroller } from "../ui/parts.tsx";
import { announce } from "../ui/toast.tsx";
import { asEdited, type Content, freePath } from "../workspace/files.ts";
import type { Clash, Workspace } from "../workspace/workspace.ts";

const FIRST_LINES = 40;

function linesOf(content: Content | undefined): string[] {
  return typeof content === "string" ? asEdited(content).split("\n") : [];
}

interface VersionProps {
  readonly title: string;
  readonly content: Content | undefined;
  readonly other: Content | undefined;
}

/** The lines that the other version lacks. */
function Version({ title, content, other }: VersionProps): VNode {
  const lines = linesOf(content);
  const parts = diffArrays(linesOf(other), lines, { maxEditLength: 1000 });
  const isOwn = parts?.flatMap(({ value, added, removed }) =>
    removed ? [] : value.map(() => added),
  );
  const own = lines.flatMap((line, place) =>
    (isOwn?.[place] ?? true) ? `${place + 1}  ${line}` : [],
  );
  const [shown, more] = useFirst(own, FIRST_LINES);
  const nothing =
    typeof content === "string"
      ? "No lines of its own."
      : content
        ? "Its lines cannot be shown here."
        : "The file is deleted.";
  return (
    <div class="card stack tight">
      <h3>{title}</h3>
      <Scroller label={title}>
        {own.length > 0 ? <pre>{shown.join("\n")}</pre> : <p class="soft">{nothing}</p>}
      </Scroller>
      {more}
    </div>
  );
}

export function ClashDialog({ workspace, clash }: { workspace: Workspace; clash: Clash }): VNode {
  const { path, mine, theirs } = clash;
  const { elsewhere } = workspace.folder;
  function keepBoth(): void {
    // Under this ending it is kept and exported, but is no part of the rules.
    const copy = freePath(workspace.files.value, `${path}.mine.txt`);
    workspace.write(copy, mine);
    workspace.settle(clash, "theirs");
    announce(`Your version is kept as ${copy}.`);
  }
  return (
    <Dialog title={`${path} has two versions`} wide>
      <p>
        It was changed {elsewhere} while you were changing it here. Nothing has been overwritten.
      </p>
      <Version title="Only in your version" content={mine} other={theirs} />
      <Version title={`Only in the version ${elsewhere}`} content={theirs} other={mine} />
      <div class="row actions">
        <Button
          label={`Take the version ${elsewhere}`}
          onClick={() => workspace.settle(clash, "theirs")}
        />
        <Button label="Keep mine" onClick={() => workspace.settle(clash, "mine")} />
        {mine !== undefined && <Button primary label="Keep both" onClick={keepBoth} />}
      </div>
    </Dialog>
  );
}
