import games from "virtual:games";
import { FileArchive, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../../jobs/packs/workshop.ts";
import { Outcome, useAction } from "../../shell/action.tsx";
import { useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, Form } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { announce } from "../../ui/toast.tsx";
import { pickFiles } from "../../ui/transfer.ts";
import { failureOf } from "../../workers/protocol.ts";
import { slug } from "../../workspace/files.ts";
import { carryOut, lookOver, PACK_FILES, sourcesOf } from "./actions.ts";
import { titled } from "./parts.tsx";

interface AddDialogProps {
  readonly inUse: readonly string[] | undefined;
  readonly dropped: readonly File[];
  readonly onClose: () => void;
}

/** An address of any sort, or a name with any range. */
const SOURCE = /^(?:[a-z][\w+]+:|(?:@[\w.-]+\/)?[\w.-]+(?:@.+)?$)/i;

/** A link from Share holds its rules in itself. */
async function sourceTyped(typed: string): Promise<Source> {
  const [, packed] = typed.split("#/share/");
  if (packed === undefined) {
    if (SOURCE.test(typed)) return typed.replace(/(?<=\.(?:tgz|gz))[.,;)>]+$/, "");
    throw new Error("A link starts with https://. For a file on this device, press “Pick a file”.");
  }
  const { name, files } = await (await import("../../workspace/share.ts")).unpack(packed);
  return { name: slug(name.replace(/ \(shared\)$/, "")), content: files };
}

export function AddDialog({ inUse, dropped, onClose }: AddDialogProps): VNode {
  const studio = useStudio();
  const action = useAction();
  const [typed, setTyped] = useState("");
  const [address, setAddress] = useState("");
  const { relay } = studio.workspace.folder;

  async function add(sources: readonly Source[]): Promise<void> {
    if (sources.length === 0) return;
    const registry = address.trim() || undefined;
    try {
      const { packs, notes } = await carryOut(studio, "addPacks", { sources, relay, registry });
      const told = packs.length > 0 ? `Added ${packs.join(", ")}.` : "You have that one already.";
      announce(titled([told, ...notes].join(" ")));
      onClose();
    } catch (thrown) {
      if (failureOf(thrown).code !== "installed-already") throw thrown;
      lookOver(studio, { to: "upgrade", sources }, registry);
    }
  }
  const addFiles = (files: readonly File[]): void =>
    action.run(async () => add(await sourcesOf(files)));
  useEffect(() => {
    if (dropped.length > 0) addFiles(dropped);
  }, [dropped]);

  const has = (folder: string) => inUse?.includes(`@houserule/${folder}`);
  const offered = games.filter(({ folder, over }) =>
    inUse?.length === 0 ? over.length === 0 : over.length > 0 && over.every(has) && !has(folder),
  );
  return (
    <Dialog title="Add a pack" onClose={onClose}>
      <p>
        Your work gets its own copy, which changes only when you upgrade it. Another version of a
        pack that you have is shown as an upgrade first.
      </p>
      <div class="row">
        <Button
          primary
          icon={FileArchive}
          label="Pick a file…"
          onClick={() => pickFiles(PACK_FILES).then(addFiles)}
        />
        <Button
          icon={FolderOpen}
          label="Pick a folder…"
          onClick={() => pickFiles("folder").then(addFiles)}
        />
      </div>
      <Form
        class="stack tight"
        onSubmit={() => action.run(async () => add([await sourceTyped(typed.trim())]))}
      >
        <div class="setter">
          <TextField
            label={relay ? "Or a link, or a name in a registry" : "Or a link"}
            placeholder={`https://…/brawl-1.0.0.tgz${relay ? " or brawl@^1.2" : ""}`}
            value={typed}
            onChange={setTyped}
            required
          />
          <Button type="submit" label="Add" />
        </div>
        {relay && (
          <details>
            <summary class="soft small">Another registry than npm’s usual one</summary>
            <TextField
              label="Registry"
              placeholder="https://…"
              value={address}
              onChange={setAddress}
            />
          </details>
        )}
      </Form>
      {offered.length > 0 && (
        <div class="stack tight">
          <p class="field-label">Or one that comes with Houserule</p>
          {offered.map(({ name, title, blurb }) => (
            <div key={name} class="setter offer">
              <p class="small">
                <strong>{title}</strong> <span class="soft">{blurb}</span>
              </p>
              <Button
                small
                label="Add"
                unseen={title}
                onClick={() => action.run(() => add([name]))}
              />
            </div>
          ))}
        </div>
      )}
      <p class={action.isBusy ? "soft" : "unseen"} role="status">
        {action.isBusy && "Reading the pack…"}
      </p>
      <Outcome action={action} />
    </Dialog>
  );
}
