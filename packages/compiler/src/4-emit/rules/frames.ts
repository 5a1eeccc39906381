/**
 * What generated code tells a chooser. Each `choose`, and each call that can lead to one, first sets
 * the table's frame. Nothing is ever popped, since a body keeps its caller's frame in a local.
 */
import { FINISHING } from "@houserule/engine/internal";
import type { Instruction, Local } from "../../3-check/code.ts";
import { flatten } from "../../3-check/walk.ts";
import { array, invoke, type Lines } from "../code/text.ts";
import { lineChooses } from "../odds/drawing.ts";
import { liveLocals, localWrittenBy } from "../odds/liveness.ts";
import type { Scope } from "../scope.ts";

export interface FramePlan {
  /** The code for the caller's frame. */
  readonly caller: string;
  /** The lines that set a frame, with the locals that matter after each; null where nothing follows. */
  readonly lines: ReadonlyMap<Instruction, readonly Local[] | null>;
}

interface Setting {
  readonly parameters?: readonly Local[];
  /** Those that the caller reads afterwards, as it does a hook's. */
  readonly shared?: readonly Local[];
  /** Nothing calls it but the engine or a program. */
  readonly outermost?: boolean;
  /** It gives no result, so its last call ends it. */
  readonly plain?: boolean;
}

/** Returns the lines that the body must begin with. */
export function planFrames(
  scope: Scope,
  body: readonly Instruction[],
  { parameters = [], shared = [], outermost, plain }: Setting,
): Lines {
  const all = flatten(body);
  const waiting = all.filter((line) => lineChooses(scope.emitter, line));
  scope.frames = undefined;
  if (waiting.length === 0) return [];
  const { after } = liveLocals(body, new Set(shared));
  const own = new Set([...parameters, ...shared, ...all.map(localWrittenBy)]);
  const last = plain ? lastCalls(body) : [];
  const keptBy = (line: Instruction): Local[] =>
    [...(after.get(line) ?? [])].filter(
      (local) => own.has(local) && !scope.hoisted.has(local) && local !== localWrittenBy(line),
    );
  const caller = outermost ? "null" : scope.fresh("caller");
  const lines = new Map(waiting.map((line) => [line, last.includes(line) ? null : keptBy(line)]));
  scope.frames = { caller, lines };
  return outermost ? [] : [`const ${caller} = table.frame;`];
}

function lastCalls(body: readonly Instruction[]): Instruction[] {
  const line = body.at(-1);
  if (line?.is === "if") return [...lastCalls(line.body), ...lastCalls(line.otherwise)];
  return line?.is === "do" ? [line] : [];
}

/** Whether a loop has to say how far it has come. */
export function waitsWithin({ frames }: Scope, body: readonly Instruction[]): boolean {
  return frames !== undefined && flatten(body).some((line) => frames.lines.has(line));
}

export function emitFrame(scope: Scope, line: Instruction): Lines {
  const { frames, self } = scope;
  const locals = frames?.lines.get(line);
  if (frames === undefined || locals === undefined) return [];
  const holder = self === "self" ? "self.holder" : scope.turnTaker;
  const owner = scope.hasMe ? "me" : holder;
  if (locals === null) return [emitReach(frames.caller, FINISHING, owner, "EMPTY")];
  const values = [
    ...(scope.hasMe ? ["me"] : []),
    ...(self === "self" ? [self] : []),
    ...scope.loopState,
    ...locals.map((local) => scope.name(local)),
  ];
  return [emitReach(frames.caller, ++scope.emitter.framePoints, owner, array(values))];
}

export function emitReach(caller: string, point: number, owner: string, values: string): string {
  return `if (table.chooser) ${invoke("table.reach", caller, point, owner, values).text};`;
}

/** In an encounter, the lines under a loop over fighters, or over sides, are that one's turn. */
export function inTurnOf<Result>(scope: Scope, item: Local, emit: () => Result): Result {
  const { turnTaker, fighters } = scope;
  const { type } = item;
  const isFighter = (each: Local["type"]): boolean => each.is === "sheet" && each.kind === fighters;
  if (isFighter(type)) scope.turnTaker = scope.name(item);
  else if (type.is === "list" && isFighter(type.of))
    scope.turnTaker = `${scope.name(item)}[0] ?? null`;
  const result = emit();
  scope.turnTaker = turnTaker;
  return result;
}
