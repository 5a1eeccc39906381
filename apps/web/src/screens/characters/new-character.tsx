import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FailureNotice } from "../../shell/answers.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog, Form } from "../../ui/dialog.tsx";
import { Check, SelectField, Switch, TextField } from "../../ui/fields.tsx";
import { type Play, realDice } from "../table/use-play.ts";

interface NewCharacterProps {
  readonly kinds: readonly string[];
  /** The ready-made sheet to copy. */
  readonly like: string | undefined;
  readonly play: Play;
  readonly onClose: () => void;
}

export function NewCharacter({ kinds, like, play, onClose }: NewCharacterProps): VNode {
  const [name, setName] = useState("");
  const [kind, setKind] = useState(kinds[0] ?? "");
  const [way, setWay] = useState<"steps" | "random">("steps");
  useEffect(() => play.dismiss, []);
  function create(): void {
    const made = way === "random" ? { kind, random: true } : { kind, guided: true };
    play.start({ is: "create", name, ...(like ? { like } : made) });
  }
  return (
    <Dialog title={like ? `A character like ${like}` : "A new character"} onClose={onClose}>
      <Form onSubmit={create}>
        <TextField label="Name" value={name} onChange={setName} required autofocus />
        {!like && kinds.length > 1 && (
          <SelectField label="Sheet" value={kind} choices={kinds} onChange={setKind} />
        )}
        {!like && (
          <div class="row spread">
            <Switch
              label="How to make them"
              value={way}
              onChange={setWay}
              choices={[
                ["steps", "Step by step"],
                ["random", "At random"],
              ]}
            />
            {way === "steps" && (
              <Check
                label="I roll real dice"
                value={realDice.value ?? false}
                onChange={(real) => (realDice.value = real)}
              />
            )}
          </div>
        )}
        <FailureNotice failure={play.failure} />
        <div class="row actions">
          <Button type="submit" primary label={like || way === "random" ? "Make" : "Begin"} />
        </div>
      </Form>
    </Dialog>
  );
}
