import type { Instruction, Local } from "../../3-check/code.ts";
import { expressionsOf, flatten, localDeclaredBy, visit } from "../../3-check/walk.ts";

type Live = ReadonlySet<Local>;

/** The local that a line names or changes. */
export function localWrittenBy(line: Instruction): Local | undefined {
  if ("place" in line) return line.place.is === "local" ? line.place.local : undefined;
  return line.is === "for each" ? line.item : localDeclaredBy(line);
}

function addReads(line: Instruction, live: Set<Local>): Set<Local> {
  const overwrites = line.is === "set" && line.place.is === "local";
  for (const formula of overwrites ? [line.value] : expressionsOf(line)) {
    visit(formula, (inner) => {
      if (inner.is === "local") live.add(inner.local);
    });
  }
  return live;
}

/** For each line, the locals whose present values may still be read, as it begins and once it is done. */
export interface Liveness {
  readonly before: ReadonlyMap<Instruction, Live>;
  readonly after: ReadonlyMap<Instruction, Live>;
}

/** `kept` are read once the body has ended. */
export function liveLocals(body: readonly Instruction[], kept: Live = new Set()): Liveness {
  const before = new Map<Instruction, Live>();
  const after = new Map<Instruction, Live>();
  // `as before` can put one line in several places.
  const note = (lines: Map<Instruction, Live>, line: Instruction, live: Live): Live => {
    const known = lines.get(line);
    lines.set(line, known ? new Set([...known, ...live]) : live);
    return live;
  };

  const throughBody = (lines: readonly Instruction[], next: Live, exit: Live): Live =>
    lines.reduceRight(
      (live, line) => note(before, line, throughLine(line, note(after, line, live), exit)),
      next,
    );

  const throughLine = (line: Instruction, next: Live, exit: Live): Live => {
    if (line.is === "if") {
      const either = [line.body, line.otherwise].flatMap((way) => [
        ...throughBody(way, next, exit),
      ]);
      return addReads(line, new Set(either));
    }
    const live = new Set(line.is === "stop" || line.is === "result" ? exit : next);
    const written = localWrittenBy(line);
    if (written) live.delete(written);
    if (!("body" in line)) return addReads(line, live);
    if (line.is === "do earlier") return throughBody(line.body, live, live);
    // Whatever a loop reads from outside itself may be read again by its next pass.
    const inner = flatten(line.body);
    for (const each of inner) addReads(each, live);
    for (const each of [line, ...inner]) {
      const declared = "place" in each ? undefined : localWrittenBy(each);
      if (declared) live.delete(declared);
    }
    for (const local of exit) live.add(local);
    throughBody(line.body, line.is === "repeat while" ? addReads(line, live) : live, exit);
    return addReads(line, live);
  };

  throughBody(body, kept, kept);
  return { before, after };
}
