import type { Instruction, Local } from "../../3-check/code.ts";
import { expressionsOf, flatten, visit } from "../../3-check/walk.ts";

type Live = ReadonlySet<Local>;

/** The local that a line names or changes. */
export function localWrittenBy(line: Instruction): Local | undefined {
  if ("place" in line) return line.place.is === "local" ? line.place.local : undefined;
  if (line.is === "for each") return line.item;
  return "local" in line ? line.local : "into" in line ? line.into : undefined;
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

/** For each line, the locals whose present values it, or anything after it, may read. */
export function liveLocals(body: readonly Instruction[]): ReadonlyMap<Instruction, Live> {
  const before = new Map<Instruction, Live>();

  const throughBody = (lines: readonly Instruction[], after: Live): Live =>
    lines.reduceRight((live, line) => {
      const needed = throughLine(line, live);
      before.set(line, needed);
      return needed;
    }, after);

  const throughLine = (line: Instruction, after: Live): Live => {
    if (line.is === "if") {
      const either = [...throughBody(line.body, after), ...throughBody(line.otherwise, after)];
      return addReads(line, new Set(either));
    }
    const live = new Set(line.is === "stop" || line.is === "result" ? [] : after);
    const written = localWrittenBy(line);
    if (written) live.delete(written);
    if (!("body" in line)) return addReads(line, live);
    // Whatever a loop reads from outside itself may be read again by its next pass.
    const inner = flatten(line.body);
    for (const each of inner) addReads(each, live);
    for (const each of [line, ...inner]) {
      const declared = "place" in each ? undefined : localWrittenBy(each);
      if (declared) live.delete(declared);
    }
    throughBody(line.body, line.is === "repeat while" ? addReads(line, live) : live);
    return addReads(line, live);
  };

  throughBody(body, new Set());
  return before;
}
