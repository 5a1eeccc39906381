/** Who fights whom: before a fight, and when more come. */
import type { Cast } from "@houserule/project/editing";
import { Plus, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../../jobs/play.ts";
import { Confirm } from "../../shell/confirm.tsx";
import { linkTo } from "../../shell/route.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { SideField } from "./side-field.tsx";
import type { Play } from "./use-play.ts";

export interface MusterProps {
  readonly scene: Scene;
  readonly cast: Cast;
  readonly play: Play;
}

function fightersOf({ scene, cast }: MusterProps): string[] {
  const extras = scene.seated.filter(({ isCharacter, out }) => !isCharacter && !out);
  return [...new Set([...cast.fighters, ...extras.map(({ name }) => name)])];
}

/** Those of the party who stand, against the foe that the game suggests. */
function likelySides({ scene: { party, seated }, cast }: MusterProps): string[] {
  const standing = party.filter((name) => !seated.some((each) => each.name === name && each.out));
  if (standing.length === 0) return [...(cast.sides ?? ["", ""])];
  const foes = [...(cast.sides?.toReversed() ?? []), ...cast.fighters];
  return [standing.join(", "), foes.find((name) => !party.includes(name)) ?? ""];
}

function labelOf(side: number): string {
  return ["One side", "The other side"][side] ?? `Side ${side + 1}`;
}

export function Muster(props: MusterProps): VNode {
  const { scene, cast, play } = props;
  const [picked, setPicked] = useState<readonly string[]>();
  const [gap = scene.gap, setGap] = useState<number>();
  const sides = picked ?? likelySides(props);
  if (cast.fighters.length === 0) {
    return (
      <p class="notice">
        There is nobody to fight yet. The rules need an encounter, and some characters or ready-made
        sheets for it.
      </p>
    );
  }
  const start = (): void => play.start({ is: "fight", sides, ...(gap !== scene.gap && { gap }) });
  return (
    <Form class="card stack" onSubmit={start}>
      <h2>Start a fight</h2>
      <div class="pair">
        {sides.map((side, at) => (
          <SideField
            key={labelOf(at)}
            label={labelOf(at)}
            value={side}
            fighters={fightersOf(props)}
            onChange={(names) =>
              setPicked(names || at < 2 ? sides.with(at, names) : sides.toSpliced(at, 1))
            }
          />
        ))}
      </div>
      <div class="row">
        <Button type="submit" primary icon={Swords} label="Fight" />
        {gap !== undefined && (
          <label class="check apart" title="At 0, all are within reach of all">
            <input
              type="number"
              min={0}
              required
              defaultValue={gap}
              onInput={({ currentTarget }) => setGap(Number(currentTarget.value))}
            />
            apart at the start
          </label>
        )}
        {sides.at(-1) && (
          <Button
            quiet
            icon={Plus}
            label="Another side"
            onClick={() => {
              const taken = sides.join(", ").split(", ");
              const next = cast.fighters.find((name) => !taken.includes(name)) ?? sides.at(-1);
              setPicked([...sides, next ?? ""]);
            }}
          />
        )}
      </div>
      {cast.characters.length === 0 && (
        <p class="soft small">
          These are ready-made, and play themselves. <a href={linkTo("characters")}>Characters</a>{" "}
          that you make are the party, and are asked what they do.
        </p>
      )}
    </Form>
  );
}

export function Reinforcements(props: MusterProps & { readonly onClose: () => void }): VNode {
  const { scene, play, onClose } = props;
  const leaders = [...new Map(scene.seated.map(({ side, name }) => [side, name]))]
    .filter(([side]) => side > 0)
    .sort(([a], [b]) => a - b);
  const [fighters, setFighters] = useState("");
  const [ally, setAlly] = useState(leaders.at(-1)?.[1] ?? "");
  return (
    <Confirm
      title="Bring someone in"
      verb="Join the fight"
      onClose={onClose}
      onConfirm={() => play.start({ is: "join", fighters, ally })}
    >
      <SideField
        label="Who comes"
        value={fighters}
        fighters={fightersOf(props)}
        onChange={setFighters}
      />
      <SelectField
        label="On which side"
        value={ally}
        choices={leaders.map(([side, name]) => [name, `Side ${side}, with ${name}`] as const)}
        onChange={setAlly}
      />
    </Confirm>
  );
}
