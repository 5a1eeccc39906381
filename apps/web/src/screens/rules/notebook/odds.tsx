import type { Cast } from "@houserule/project/editing";
import type { Pin, Pinned, Reading } from "@houserule/project/odds";
import { counted, percent } from "@houserule/text";
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Confirm } from "../../../shell/confirm.tsx";
import { useJob } from "../../../shell/studio.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch, TextField } from "../../../ui/fields.tsx";
import { Bar, Paragraphs } from "../../../ui/parts.tsx";
import { decimal, signed } from "../../../ui/words.ts";
import { SideField } from "../../table/side-field.tsx";
import { Latest, Note } from "./note.tsx";
import { pinOf, usePins } from "./pins.ts";

export function Odds({ cast }: { readonly cast: Cast }): VNode {
  const { pins, remove } = usePins(cast);
  const [adding, setAdding] = useState(false);
  const button = <Button quiet small icon={Plus} label="Pin" onClick={() => setAdding(true)} />;
  return (
    <Note title="Odds" aside={button}>
      {pins.length === 0 && (
        <p class="soft small">
          Pin a fight, or a formula after an action, to watch its odds as you edit.
        </p>
      )}
      {pins.map((pin) => (
        <PinnedOdds key={JSON.stringify(pin)} pin={pin} onRemove={() => remove(pin)} />
      ))}
      {adding && <PinDialog cast={cast} onClose={() => setAdding(false)} />}
    </Note>
  );
}

function PinnedOdds({ pin, onRemove }: { pin: Pin; onRemove: () => void }): VNode {
  const quick = useJob("pinned", { pin, thorough: false }, { on: "odds", delayMs: 50 });
  const thorough = useJob("pinned", quick.value?.now.runs ? { pin, thorough: true } : undefined, {
    on: "lab",
    delayMs: 1200,
  });
  const answer = !thorough.pending && !thorough.failure ? thorough : quick;
  // Whichever figure is in view stays there through an edit, and through an error.
  const last = useRef(answer.value);
  if (!quick.failure && !quick.pending) last.current = answer.value;
  const title =
    pin.is === "duel"
      ? `${pin.a} beats ${pin.b}`
      : `${pin.formula}${pin.action && ` after ${pin.action}`}`;
  return (
    <div class="pin">
      <div class="pin-title">
        <h3>{title}</h3>
        <Button quiet small icon={X} aria-label={`Unpin ${title}`} onClick={onRemove} />
      </div>
      <Latest answer={answer}>{last.current && <Figures {...last.current} />}</Latest>
      <Paragraphs class="soft small" texts={last.current?.warnings} />
    </div>
  );
}

function shown({ value, isChance }: Reading): string {
  return isChance ? percent(value, 1) : decimal(Number(value.toFixed(2)));
}

/** As it is shown, so that the difference between two is the one that a reader would work out. */
function figureOf({ value, isChance }: Reading): number {
  return Number(isChance ? (value * 100).toFixed(1) : value.toFixed(2));
}

const PLAYERS = {
  rough: "a first guess, while the fighters practise",
  practised: "good play, not proven best",
};

function Figures({ now, before }: Pinned): VNode {
  const difference = before ? figureOf(now) - figureOf(before) : 0;
  const moved = before !== undefined && shown(before) !== shown(now);
  const [scale, digits] = now.isChance ? [100, 1] : [1, 2];
  const noise = scale * (now.margin + (before?.margin ?? 0));
  const method = now.runs
    ? `±${(now.margin * scale).toFixed(digits)} from ${counted(now.runs, now.rounds === undefined ? "run" : "fight")}`
    : now.isChance
      ? "Exact"
      : "Exact average";
  return (
    <>
      <p class="row figure" aria-live="polite">
        <strong key={shown(now)}>{shown(now)}</strong>
        {moved && (
          <>
            <span class="soft">
              was <span class="was">{shown(before)}</span>
            </span>
            <span
              class={`tag ${Math.abs(difference) <= noise || now.player === "rough" ? "" : "changed"}`}
            >
              {signed(difference, digits)}
            </span>
          </>
        )}
        {before && !moved && <span class="soft">as before</span>}
      </p>
      {now.isChance && (
        <div class="gauge">
          <Bar share={now.value} />
          {moved && <span class="mark" style={{ left: `${before.value * 100}%` }} />}
        </div>
      )}
      <p class="soft method">
        {method}
        {now.rounds ? ` · ${now.rounds.toFixed(1)} rounds on average` : ""}
        {now.player && ` · ${PLAYERS[now.player]}`}
      </p>
    </>
  );
}

function PinDialog({ cast, onClose }: { cast: Cast; onClose: () => void }): VNode {
  const { add } = usePins(cast);
  const [is, setIs] = useState<Pin["is"]>(cast.sides ? "duel" : "action");
  const [a, setA] = useState(cast.sides?.[0] ?? "");
  const [b, setB] = useState(cast.sides?.[1] ?? "");
  const [action, setAction] = useState(cast.blow?.action ?? "");
  const [formula, setFormula] = useState(cast.blow?.formula ?? "");
  return (
    <Confirm
      title="Pin some odds"
      verb="Pin"
      onClose={onClose}
      onConfirm={() => add(pinOf(is, { a, b, action, formula }))}
    >
      <div>
        <Switch
          label="What to pin"
          value={is}
          onChange={setIs}
          choices={[
            ["duel", "A fight"],
            ["action", "A formula"],
          ]}
        />
      </div>
      {is === "duel" ? (
        <>
          <SideField label="One side" value={a} onChange={setA} fighters={cast.fighters} />
          <SideField label="The other side" value={b} onChange={setB} fighters={cast.fighters} />
        </>
      ) : (
        <>
          <TextField
            label="Formula"
            value={formula}
            onChange={setFormula}
            code
            required
            hint="A number gives its average, and a comparison its chance."
          />
          <TextField label="After the action" value={action} onChange={setAction} code />
        </>
      )}
    </Confirm>
  );
}
