/** The answer to a typed line that only looks. */

import { tellState } from "@houserule/engine/reference";
import type { Hint } from "@houserule/project/table";
import { percent } from "@houserule/text";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Heard } from "../../jobs/play.ts";
import { FailureNotice } from "../../shell/answers.tsx";
import { FoundThing } from "../../shell/found.tsx";
import { Steps } from "../../shell/steps.tsx";
import { type Fact, Facts } from "../../ui/parts.tsx";
import { Passages } from "./story.tsx";

export function HeardCard({ heard }: { readonly heard: Heard }): VNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [heard]);
  return (
    <div ref={card} class="card stack tight heard">
      {contentOf(heard)}
    </div>
  );
}

function contentOf(heard: Heard): ComponentChildren {
  switch (heard.is) {
    case "who": {
      const { characters, extras, fight, clock, time } = heard.status;
      const all = [...(fight?.sides.flat() ?? []), ...characters, ...extras];
      const facts = [
        ...new Map(all.map((each) => [each.name, tellState(each)])),
        ...heard.absent.map(({ name, why }): Fact => [name, why.message]),
      ];
      return (
        <>
          {facts.length > 0 ? <Facts facts={facts} /> : <p>Nobody is here yet.</p>}
          <FailureNotice failure={heard.stalled} />
          {fight && (
            <p class="soft">
              Round {fight.round}. {fight.next && `Next: ${fight.next}.`}
            </p>
          )}
          {clock > 0 && <p class="soft">Time gone by: {time}.</p>}
        </>
      );
    }
    case "show":
      return heard.found.map((found) => (
        <Fragment key={found.kind}>
          <h2>
            {found.kind}: {found.name}
          </h2>
          <FoundThing {...found} />
        </Fragment>
      ));
    case "actions": {
      const facts = heard.menu.map(
        ({ name, parameters, allowed }): Fact => [
          name,
          allowed ? parameters.map((each) => each.name).join(", ") : "not now",
        ],
      );
      return factsUnder(`${heard.actor} can`, facts);
    }
    case "eval":
      return (
        <>
          <h2>{heard.shown || "none"}</h2>
          {heard.steps.length > 0 && <Steps steps={heard.steps} />}
        </>
      );
    case "why":
      return (
        <>
          <h2>{heard.title}</h2>
          <Steps steps={heard.rolls?.flatMap(({ steps }) => steps) ?? heard.steps} />
        </>
      );
    case "hint": {
      const facts = heard.options.map((option): Fact => [option.name, worthOf(option)]);
      return factsUnder(`The chance of winning, by ${heard.choice}`, facts);
    }
    case "journal":
      return heard.passages.length > 0 ? (
        <Passages passages={heard.passages} />
      ) : (
        <p>The journal is empty.</p>
      );
    case "dice":
      return (
        <p>
          {heard.real
            ? "You roll the dice, and say what they show."
            : "The dice are rolled for you."}
        </p>
      );
    case "help":
      return factsUnder("What you can say", heard.groups.flat());
  }
}

export function worthOf({ chance, margin, suggested }: Hint["options"][number]): string {
  return `${percent(chance, 0)} ±${Math.ceil(100 * margin)}${suggested ? ", suggested" : ""}`;
}

function factsUnder(title: string, facts: readonly Fact[]): VNode {
  return (
    <>
      <h2>{title}</h2>
      <Facts facts={facts} />
    </>
  );
}
