import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWork } from "../../shell/action.tsx";
import { FailureNotice } from "../../shell/answers.tsx";
import { parameter } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { serverNote } from "../../workspace/server-note.ts";
import { pack } from "../../workspace/share.ts";

export function ShareDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const { workspace } = useStudio();
  const cast = useJob("cast", null);
  const names =
    cast.value?.characters.filter(({ trouble }) => !trouble).map(({ name }) => name) ?? [];
  const [picked, setPicked] = useState(parameter("name"));
  const character = picked === "" ? undefined : (names.find((name) => name === picked) ?? names[0]);
  const parcel = useJob("parcel", cast.value && (character ?? null));
  const made = useWork(makeLink, parcel.value);
  const link = made.value ?? "";
  const [copied, setCopied] = useState<string>();

  async function makeLink(): Promise<string | undefined> {
    if (!parcel.value) return;
    const { files, games } = parcel.value;
    const { name, entry } = workspace.info;
    // A served studio's path holds its secret.
    const site = serverNote() === "" ? "" : "/";
    const packed = await pack({ name, entry, character, games, files });
    return new URL(`${site}#/share/${packed}`, location.href).href;
  }

  const packs =
    parcel.value?.packs.map(({ name, version }) => `${name} ${version ?? ""}`.trim()) ?? [];
  return (
    <Dialog title="Share as a link" onClose={onClose}>
      <p>
        The link itself holds your rules
        {packs.length > 0 && `, and asks for ${packs.join(" and ")}`}. Whoever opens it gets a copy
        of their own.
      </p>
      {names.length > 0 && (
        <SelectField
          label="With the character"
          value={character ?? ""}
          choices={[["", "Nobody"], ...names]}
          onChange={setPicked}
        />
      )}
      {parcel.value?.leftOut.map((line) => (
        <p key={line} class="soft small">
          Nobody else comes along, so “{line}” is set aside in the copy.
        </p>
      ))}
      <FailureNotice failure={cast.failure ?? parcel.failure ?? made.failure} />
      <div class="setter">
        <input
          class="mono"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {/* A site that is served over plain HTTP has none. */}
        {navigator.clipboard && (
          <Button
            primary
            icon={Copy}
            label={<span aria-live="polite">{copied === link ? "Copied" : "Copy"}</span>}
            disabled={!link}
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(link))}
          />
        )}
      </div>
      {serverNote() !== "" && (
        <p class="soft small">
          This address works on your machine only. Others can put the part from # onwards after
          their own studio’s address.
        </p>
      )}
    </Dialog>
  );
}
