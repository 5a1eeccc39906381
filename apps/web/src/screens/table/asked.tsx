/** One question of a command: a choice, a die to read, or a value to type. */
import type { Option, Question } from "@houserule/packs/table";
import { capitalised } from "@houserule/text";
import { ArrowLeft, Dices, Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Asks } from "../../jobs/play.ts";
import { FailureNotice, PlaceLink } from "../../shell/answers.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog, Form } from "../../ui/dialog.tsx";
import { SearchField, TextField } from "../../ui/fields.tsx";
import { matches, plain } from "../../ui/words.ts";
import { worthOf } from "./heard.tsx";
import { Lines } from "./lines.tsx";
import type { Play } from "./use-play.ts";

const FEW_OPTIONS = 12;
const MOST_OPTIONS = 200;
/** Up to a d20, each face is a button. */
const MOST_FACES = 20;
const RECENT = 3;

function titleOf(question: Question): string {
  if (question.is === "choice") return `Choose ${question.name}`;
  if (question.is === "value") return capitalised(question.name);
  return `Roll ${question.dice}${question.place > 1 ? `: die ${question.place}` : ""}`;
}

/** What a die is for, or what an action says of the value that it wants. */
function noteOn(question: Question): string {
  if (question.is === "die") return question.purpose && `For ${question.purpose}.`;
  return question.is === "value" ? plain(question.prose) : "";
}

interface AskedProps {
  readonly play: Play;
  readonly asks: Asks;
  /** It has the page to itself, with room for the story so far. */
  readonly builder?: boolean;
}

export function Asked({ play, asks, builder }: AskedProps): VNode {
  const { question, actor, events, title, isTactical } = asks;
  const { answered, isWaiting } = play;
  const heading = useRef<HTMLHeadingElement>(null);
  const [isLeaving, setLeaving] = useState(false);
  useEffect(() => {
    const focused = document.activeElement;
    // An offer comes unasked, so it takes the focus only where that was lost or was on its forerunner.
    const isOwn = heading.current?.closest(".asked")?.contains(focused);
    const isDue = isOwn
      ? !(focused instanceof HTMLInputElement)
      : isWaiting || focused === document.body;
    if (isDue) heading.current?.focus();
  }, [asks]);
  const Heading = builder ? "h1" : "h2";
  const last = events.at(-1);
  const who = (question.is === "die" && question.whose) || actor;
  const step = `${title} ${who} ${answered}`;
  const note = noteOn(question);
  const isOnly = question.is === "choice" && question.options.length === 1;
  const byLot = (options: readonly Option[]): string =>
    options[Math.floor(Math.random() * options.length)]?.name ?? "";
  return (
    <div class={builder ? "asked builder" : "asked card"}>
      <div class="stack">
        <header class="row spread asked-header">
          <div class="stack tight">
            <p class="rubric">
              {isWaiting
                ? `${builder ? title : (who ?? title)} · step ${answered + 1}`
                : titleOf(question)}
            </p>
            <Heading ref={heading} tabIndex={-1}>
              {isWaiting ? titleOf(question) : `${who}’s turn`}
            </Heading>
            {note && <p>{note}</p>}
          </div>
          <div class="row">
            {answered > 0 && (
              <Button small icon={ArrowLeft} label="Back" data-repeats onClick={play.back} />
            )}
            {isOnly ? null : isTactical ? (
              <Button small icon={Lightbulb} label="Hint" onClick={() => play.start("hint")} />
            ) : (
              question.is !== "value" && (
                <Button
                  small
                  icon={Dices}
                  label={question.is === "die" ? "Roll it for me" : "Pick for me"}
                  data-repeats
                  onClick={() =>
                    play.answer(question.is === "die" ? "roll" : byLot(question.options))
                  }
                />
              )
            )}
            {isWaiting && (
              <Button
                quiet
                small
                label="Cancel"
                onClick={builder && answered > 0 ? () => setLeaving(true) : play.cancel}
              />
            )}
            {builder && question.site?.pack && <PlaceLink place={question.site} />}
          </div>
        </header>
        {builder && last?.is === "say" && <p class="prose">{last.text}</p>}
        {!builder && <Lines lines={latest(events)} />}
        <FailureNotice failure={play.failure} isNews />
        {question.is === "choice" ? (
          <Choices key={step} question={question} play={play} />
        ) : (
          <Entry key={step} question={question} play={play} />
        )}
      </div>
      {builder && (
        <div class="card stack tight so-far">
          <h2 class="rubric">So far</h2>
          {events.length > 0 ? (
            <Lines lines={events} />
          ) : (
            <p class="soft small">Your rolls and choices gather here.</p>
          )}
        </div>
      )}
      {isLeaving && (
        <Dialog title="Throw this away?" onClose={() => setLeaving(false)}>
          <p>
            Your answers and their dice would be lost. Left as it is, it waits for you, even after a
            reload.
          </p>
          <div class="row actions">
            <Button label="Throw it away" onClick={play.cancel} />
            <Button primary label="Keep going" autofocus onClick={() => setLeaving(false)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** What the question follows on: the last few things that were said, with their dice. */
function latest(events: Asks["events"]): Asks["events"] {
  const told = events.filter(({ is }) => is !== "choice");
  return told
    .slice(told.flatMap(({ is }, at) => (is === "roll" ? [] : at + 1)).at(-RECENT - 1))
    .slice(-4 * RECENT);
}

interface AnswerProps<Sort extends Question["is"]> {
  readonly question: Question & { is: Sort };
  readonly play: Play;
}

function Choices({ question, play }: AnswerProps<"choice">): VNode {
  const [typed, setTyped] = useState("");
  const hint = play.heard?.is === "hint" ? play.heard : undefined;
  const isMany = question.options.length > FEW_OPTIONS;
  const found = question.options.filter(({ name, facts }) => matches(`${name} ${facts}`, typed));
  const closed = question.closed?.filter(({ name }) => matches(name, typed)) ?? [];
  return (
    <>
      {isMany && (
        <SearchField
          label="Search the options"
          placeholder={`Search ${question.options.length} options`}
          value={typed}
          onChange={setTyped}
        />
      )}
      <div class={isMany ? "options many" : "options"}>
        {found.slice(0, MOST_OPTIONS).map(({ name, prose, facts, outlook }) => (
          <button
            key={name}
            type="button"
            class={outlook?.isRefused ? "card option refused" : "card option"}
            onClick={() => play.answer(name)}
          >
            <strong>{name}</strong>
            {hint?.options
              .filter((option) => option.name === name)
              .map((option) => (
                <span key={name} class={option.suggested ? "worth suggested" : "worth"}>
                  wins {worthOf(option)}
                </span>
              ))}
            {outlook && <span class="outlook">{capitalised(outlook.text)}</span>}
            {prose && <span class="gist">{plain(prose)}</span>}
            {facts && <span class="soft">{facts}</span>}
          </button>
        ))}
      </div>
      {found.length > MOST_OPTIONS && <p class="soft">Search to see the others.</p>}
      {closed.length > 0 && (
        <details class="closed">
          <summary>{closed.length} not possible just now</summary>
          <ul>
            {closed.slice(0, MOST_OPTIONS).map(({ name, outlook }) => (
              <li key={name}>
                <b>{name}</b> {outlook?.isRefused && outlook.text}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Entry({ question, play }: AnswerProps<"die" | "value">): VNode {
  const [typed, setTyped] = useState("");
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  const faces =
    question.is === "die" && question.sides <= MOST_FACES
      ? Array.from({ length: question.sides }, (_, place) => String(question.lowest + place))
      : [];
  const label =
    question.is === "die"
      ? `What came up, from ${question.lowest} to ${question.lowest + question.sides - 1}`
      : `${capitalised(question.name)} (${question.type})`;
  return (
    <div ref={box} class="stack tight">
      {faces.length > 0 && (
        <fieldset class="faces" aria-label="The face that came up">
          {faces.map((face) => (
            <Button key={face} label={face} onClick={() => play.answer(face)} />
          ))}
        </fieldset>
      )}
      <Form class="setter" onSubmit={() => play.answer(typed)}>
        <TextField
          label={label}
          value={typed}
          onChange={setTyped}
          required={question.is === "die"}
        />
        <Button type="submit" primary label="Go on" />
      </Form>
    </div>
  );
}
