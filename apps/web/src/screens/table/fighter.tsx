import type { Seated } from "@houserule/project/table";
import { capitalised, counted } from "@houserule/text";
import { Bot, Crosshair, Hand, Hourglass, X, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../shell/confirm.tsx";
import { linkTo } from "../../shell/route.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Bar } from "../../ui/parts.tsx";
import { signed } from "../../ui/words.ts";
import type { Aim } from "./turn.tsx";
import type { Play } from "./use-play.ts";

const COLOURS = 4;
const STEPS = [-5, -1, 1, 5];

export function sideClass({ side, out }: Pick<Seated, "side" | "out">): string {
  return `side-${side && ((side - 1) % COLOURS) + 1}${out ? " out" : ""}`;
}

interface FighterProps {
  readonly fighter: Seated;
  readonly aim: Aim | undefined;
  readonly play: Play;
  readonly onAct: () => void;
}

export function Fighter({ fighter, aim, play, onAct }: FighterProps): VNode {
  const { name, side, turn, out, pools, figures, effects, isCharacter, playsItself } = fighter;
  const [setting, setSetting] = useState<{ field: string; value: string }>();
  const control = playsItself ? "Automatic" : "Asked";
  return (
    <li
      class={`card fighter ${sideClass(fighter)}`}
      aria-current={turn === "now" || undefined}
      data-fighter={name}
    >
      <div class="row fighter-name">
        <h3>
          <a href={linkTo("characters", { name, inPlay: 1 })}>{name}</a>
        </h3>
        {side > 0 && <span class="soft small">Side {side}</span>}
        {out ? (
          <span class="tag bad">out</span>
        ) : (
          turn === "now" && <span class="tag changed">their turn</span>
        )}
        {effects.map((effect) => (
          <span key={effect.name} class="tag measured">
            <Hourglass /> {effect.name}, {counted(effect.left, "round")}
          </span>
        ))}
      </div>
      <div class="pools">
        {pools.map((pool) => (
          <button
            key={pool.name}
            type="button"
            class="pool"
            data-field={pool.name}
            title="Change it"
            onClick={() => setSetting({ field: pool.name, value: String(pool.value) })}
          >
            <span class="soft">{capitalised(pool.name)}</span> <b class="value">{pool.shown}</b>
            <Bar share={Number(pool.value) / Number(pool.top)} />
          </button>
        ))}
      </div>
      {figures.length > 0 && (
        <p class="figures">
          {figures.map((figure) => (
            <span key={figure.name} data-field={figure.name}>
              {figure.name} {figure.value !== true && <b>{figure.fault ?? figure.shown}</b>}{" "}
            </span>
          ))}
        </p>
      )}
      <div class="row fighter-tools">
        {aim && (
          <Button
            small
            class="aim"
            icon={Crosshair}
            label={<span class="tool-name">{aim.label}</span>}
            aria-label={`${aim.label}: ${name}`}
            onClick={aim.take}
          />
        )}
        <Button
          quiet
          small
          icon={Zap}
          label="Act"
          unseen={`as ${name}`}
          disabled={play.isWaiting}
          onClick={onAct}
        />
        {side > 0 && (
          <Button
            quiet
            small
            icon={playsItself ? Bot : Hand}
            label={<span class="tool-name">{control}</span>}
            disabled={play.isWaiting}
            aria-label={`${name}: ${control}`}
            title={
              playsItself
                ? "Plays itself. Press to be asked"
                : "Is asked. Press to have them play themselves"
            }
            onClick={() => play.start({ is: "control", fighters: name, automatic: !playsItself })}
          />
        )}
        {!isCharacter && side === 0 && (
          <Button
            quiet
            small
            icon={X}
            aria-label={`Dismiss ${name}`}
            title="Dismiss"
            onClick={() => play.start({ is: "dismiss", name })}
          />
        )}
      </div>
      {setting && (
        <Confirm
          title={`${name}’s ${setting.field}`}
          verb="Set"
          onClose={() => setSetting(undefined)}
          onConfirm={() => play.start({ is: "set", sheet: name, ...setting })}
        >
          <TextField
            label="Change it to"
            value={setting.value}
            required
            autofocus
            onChange={(value) => setSetting({ ...setting, value })}
          />
          <div class="row" data-repeats>
            {STEPS.map((step) => (
              <Button
                key={step}
                label={signed(step, 0)}
                onClick={() =>
                  setSetting({ ...setting, value: String((Number(setting.value) || 0) + step) })
                }
              />
            ))}
          </div>
        </Confirm>
      )}
    </li>
  );
}
