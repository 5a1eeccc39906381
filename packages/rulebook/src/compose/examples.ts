/** Examples, run and then told: who took part, what the dice showed and what came of it. */
import { runExample } from "@houserule/analysis";
import {
  type LayeredExample,
  positionOf,
  type Span,
  type Syntax,
  textOf,
} from "@houserule/compiler";
import {
  type CompiledExample,
  call,
  type Expectations,
  type Observed,
  type PlayEvent,
  type Table,
} from "@houserule/engine/internal";
import { type Card, type Line, listOf, plainText, type Rich } from "../book.ts";
import { type Run, runsOf } from "../runs.ts";
import { callWords } from "../words/calls.ts";
import { unwrapped } from "../words/conditions.ts";
import type { Wording } from "../words/formulas.ts";
import {
  article,
  capital,
  emphasis,
  joined,
  rich,
  sentence,
  sentences,
  strong,
} from "../words/rich.ts";
import { stepsOf } from "../words/steps.ts";
import { proseBlocks } from "./prose.ts";
import type { Source } from "./source.ts";
import { titleOf } from "./titles.ts";
import { valueWords } from "./values.ts";

/** Past this many between two `expect` lines, the middle of what happened is left out. */
const MOST_EVENTS = 40;

/** How far the example had got at an `expect`, and what its formulas came to. */
interface Checkpoint {
  readonly eventsSoFar: number;
  readonly holds: boolean;
  readonly observed: readonly Observed[];
}

/**
 * A book must not show a wrong result. One that house rules have changed is worked again with its
 * dice, and tells what comes of them now. It is undefined where that cannot be done, or where it fails.
 */
export function exampleCard(
  source: Source,
  layered: LayeredExample,
  place: number,
): Card | undefined {
  const { compilation, wording } = source;
  const compiled = compilation.examples[place]?.load();
  if (compiled === undefined) return undefined;
  const checkpoints = new Map<number, Checkpoint>();
  const mayDiffer = compilation.examples[place]?.inherited ?? false;
  const { title, prose, body, span } = layered.declaration;
  // An `expect` under another line is printed as it was written, so it must still hold.
  const retold = new Set(mayDiffer ? body.map((statement) => lineOf(statement.span)) : []);
  const run = (example: CompiledExample) =>
    runExample(compilation.game(), watched(example, checkpoints, retold), source.options);
  let { dice: faces } = compiled;
  let { passed, events } = run(compiled);
  if (!passed && mayDiffer && faces !== "all") {
    faces = faces.slice(
      0,
      events.flatMap((event) => (event.is === "roll" ? event.faces : [])).length,
    );
    ({ passed, events } = run({ ...compiled, dice: faces }));
  }
  if (!passed) return undefined;
  const isReworked =
    faces !== compiled.dice || [...checkpoints.values()].some(({ holds }) => !holds);
  source.names.learn(compilation.checked.example(layered).references);

  const story: Line[] = [];
  let told = 0;
  let isExpecting = false;
  const inPresentWords = (event: PlayEvent): PlayEvent =>
    event.is === "choice"
      ? { ...event, name: source.names.spell({ text: event.name, span }) }
      : event;
  const tellUpTo = (end: number): void => {
    for (const text of eventWords(events.slice(told, end).map(inPresentWords)))
      story.push({ text });
    told = Math.max(told, end);
  };
  for (const statement of body) {
    const checkpoint = checkpoints.get(lineOf(statement.span));
    if (statement.is === "expect") {
      tellUpTo(checkpoint?.eventsSoFar ?? told);
      const found =
        checkpoint?.holds === false
          ? findingWords(source, statement, checkpoint)
          : claimWords(source, statement, checkpoint?.observed ?? []);
      if (found === undefined) return undefined;
      const claim = sentence(found);
      const earlier = isExpecting ? story.pop() : undefined;
      story.push({ text: earlier ? rich`${earlier.text} ${claim}` : claim });
    } else if (statement.is === "expect refusal" && statement.call.is !== "body before") {
      const end = checkpoint?.eventsSoFar ?? told;
      const refusal = end > told ? events[end - 1] : undefined;
      tellUpTo(end - 1);
      told = Math.max(told, end);
      const reason = refusal?.is === "refusal" ? rich`: “${refusal.text}”` : [];
      story.push({
        text: sentence(rich`${callWords(wording, statement.call, "cannot")}${reason}`),
      });
    } else {
      for (const sentence of sentences(
        settingOf(wording, statement) ?? stepsOf(wording, [statement]),
      ))
        story.push(sentence);
    }
    isExpecting = statement.is === "expect";
  }
  tellUpTo(events.length);
  const dice = faces === "all" ? "over every roll" : faces.join(", ");
  const isMarked = isReworked && source.base.pack !== compilation.pack;
  return {
    is: "card",
    role: "example",
    title: capital(title),
    note: compiled.dice === "all" ? dice : dice && `dice: ${dice}`,
    anchor: source.names.anchor(capital(title), "example"),
    changedBy: isMarked ? compilation.layered.layers.slice(-1).map(titleOf) : [],
    // Its prose may explain a result that it no longer has.
    blocks: [...(isReworked ? [] : proseBlocks(source, prose)), ...listOf("story", story)],
  };
}

function lineOf({ file, start }: Span): number {
  return positionOf(file, start).line;
}

/** The same example, which notes a checkpoint by the line of each `expect`. Those `retold` may fail. */
function watched(
  example: CompiledExample,
  checkpoints: Map<number, Checkpoint>,
  retold: ReadonlySet<number>,
): CompiledExample {
  if (example.dice === "all") return example;
  const run = (table: Table, heard: Expectations) => {
    const lineAt = (site: number): number => table.locate(site)?.line ?? 0;
    const note = (site: number, observed: readonly Observed[], holds = true): void => {
      checkpoints.set(lineAt(site), { eventsSoFar: table.events?.length ?? 0, observed, holds });
    };
    return call(example.run, table, {
      ...heard,
      expect(site, holds, observed) {
        heard.expect(site, holds || retold.has(lineAt(site)), observed);
        note(site, observed(), holds);
      },
      refusal(site, action) {
        heard.refusal(site, action);
        note(site, []);
      },
    } satisfies Expectations);
  };
  return { ...example, run };
}

/** The lines that set the scene. */
function settingOf(wording: Wording, statement: Syntax.Statement): Line[] | undefined {
  if (statement.is === "with option") {
    const { name, value } = statement;
    return [{ text: rich`this table sets ${wording.name(name)} to ${wording.value(value)}` }];
  }
  if (statement.is !== "entry") return undefined;
  const values = statement.members.filter((line) => line.is === "value");
  const like = values.find(({ name }) => name.key === "like");
  const given = values
    .filter((line) => line !== like)
    .map(({ name, value }) => rich`${plainText(wording.name(name))}: ${wording.value(value)}`);
  const what = like
    ? rich`like ${wording.value(like.value)}`
    : article(plainText(wording.name(statement.kind)).toLowerCase());
  return [
    {
      text: rich`${statement.name.text} is ${what}${given.length > 0 ? rich` (${joined(given, "; ")})` : ""}`,
    },
  ];
}

function claimWords(
  source: Source,
  { condition, about }: { readonly condition: Syntax.Formula; readonly about: boolean },
  observed: readonly Observed[],
): Rich {
  const { wording } = source;
  const { inner, isNegated } = unwrapped(condition);
  if (wording.targetOf(inner)?.is === "local") {
    return rich`${wording.phrase(inner)} is ${strong(isNegated ? "no" : "yes")}`;
  }
  if (condition.is === "binary" && condition.operator === "and") {
    const sides = [condition.left, condition.right];
    const claims = sides.map((side) => claimWords(source, { condition: side, about }, []));
    return joined(
      claims.map((claim) => sentence(claim)),
      " ",
    );
  }
  if (condition.is !== "binary" || condition.operator !== "is") return wording.condition(condition);
  const { left, right } = condition;
  if (right.is === "yes" || right.is === "no") {
    const isField = wording.targetOf(left)?.is === "field";
    if (isField) return wording.condition(left, right.is === "no");
  }
  if (right.is === "none" || (left.is === "name" && textOf(right.span) === "0")) {
    return wording.condition(condition);
  }
  const [found] = observed;
  const answer = wording.phrase(right);
  const total =
    found && right.is === "binary" ? valueWords(source, found.value, found.type) : undefined;
  const sum = total ? rich`${answer} = ${strong(plainText(total))}` : [strong(plainText(answer))];
  return rich`${wording.operand(left)} is ${about ? "about " : ""}${sum}`;
}

/** What is so, in place of a claim that no longer holds. Of several joined ones, it cannot tell which. */
function findingWords(
  source: Source,
  { condition }: { readonly condition: Syntax.Formula },
  { observed: [found] }: Checkpoint,
): Rich | undefined {
  const { wording } = source;
  const { inner, isNegated } = unwrapped(condition);
  if (inner.is === "binary" && inner.operator === "and") return undefined;
  const isValue =
    inner.is === "binary" &&
    inner.operator === "is" &&
    !isNegated &&
    found?.text === textOf(inner.left.span);
  if (!isValue) return wording.condition(condition, true);
  return rich`${wording.operand(inner.left)} is ${strong(plainText(valueWords(source, found.value, found.type)))}`;
}

/** One line a round. */
function eventWords(events: readonly PlayEvent[]): Rich[] {
  const runs = runsOf(events, repeats);
  const lines: Rich[][] = [];
  const half = MOST_EVENTS / 2;
  for (const [at, run] of runs.entries()) {
    if (at > half && at < runs.length - half) continue;
    if (lines.length === 0 || run[0].is === "round") lines.push([]);
    lines.at(-1)?.push(at === half && runs.length > MOST_EVENTS ? ["…"] : wordsOf(run));
  }
  return lines.map((line) => joined(line, " "));
}

function repeats(event: PlayEvent, earlier: PlayEvent): boolean {
  if (event.is === "roll" && earlier.is === "roll") return event.dice === earlier.dice;
  return event.is === "choice" && earlier.is === "choice" && event.name === earlier.name;
}

function wordsOf(run: Run<PlayEvent>): Rich {
  const [event] = run;
  switch (event.is) {
    case "roll":
      return rich`The ${event.dice.replace(/^1d/, "d")} rolls ${joined(run.map(outcomeOf), ", ", ", then ")}.`;
    case "choice":
      return rich`${capital(event.name)} chosen: ${joined(run.map(outcomeOf))}.`;
    case "round":
      return [strong(`Round ${event.round}.`)];
    case "expiry":
      return [emphasis(`${event.entry} ends for ${event.holder}.`)];
    case "say":
      return [emphasis(event.text)];
    case "referee":
      return rich`For the referee: ${emphasis(event.text)}`;
    case "refusal":
      return rich`Refused: ${emphasis(event.text)}`;
  }
}

function outcomeOf(event: PlayEvent): Rich {
  if (event.is !== "roll") return event.is === "choice" ? [event.answer] : [];
  const { faces, total } = event;
  const isPlain = faces.length === 0 || (faces.length === 1 && faces[0] === total);
  return rich`${strong(String(total))}${isPlain ? "" : ` (${faces.join(", ")})`}`;
}
