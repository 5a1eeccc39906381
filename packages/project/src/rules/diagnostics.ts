import type { Compilation, Diagnostic, Span } from "@houserule/compiler";
import { type EntryInfo, Fault, Refusal, readField, Table } from "@houserule/engine/internal";
import type { LiveSource } from "@houserule/engine/live";
import { problemsWith } from "@houserule/engine/reference";
import type { Project } from "./project.ts";

/** Every error and warning. For a pack that was checked before, no compiler is loaded. */
export async function diagnosticsOf(project: Project): Promise<readonly Diagnostic[]> {
  // An option can make an entry illegal.
  const cache = project.options.length > 0 ? undefined : await project.build.cache();
  const kept = cache?.read<Diagnostic[]>("diagnostics");
  if (kept) return kept;
  const found = await diagnose(project);
  cache?.write("diagnostics", found);
  return found;
}

/** Besides the compiler's, those that only working out each entry and ready-made sheet shows. */
async function diagnose(project: Project): Promise<readonly Diagnostic[]> {
  const [{ compile, diagnostic }, { loadGame }] = await Promise.all([
    import("@houserule/compiler"),
    import("@houserule/engine/live"),
  ]);
  const { diagnostics, entries, source } = trialOf(() => compile(project.pack, { refers: false }));
  if (source === undefined) return diagnostics;
  const game = loadGame(source);
  let table: Table;
  try {
    table = new Table(game, await project.tableSettings(game));
  } catch (thrown) {
    // An option that cannot be worked out is reported by whatever uses the game.
    if (thrown instanceof Fault) return diagnostics;
    throw thrown;
  }
  const illegal = entries.flatMap(({ id, name, span }) =>
    table
      .apart(() => problemsWith(table, () => table.subject(table.catalogue.entry(id))))
      .map((problem) => diagnostic("illegal-entry", span, { name, problem })),
  );
  const failures = entries.flatMap((entry) => {
    const failure = table.apart(() => firstFailureOf(table, table.catalogue.entry(entry.id)));
    return failure ? { ...failure, entry, isOwn: entry.span.file.pack === project.pack.name } : [];
  });
  // Where one of this pack's entries is the cause, older ones that read it only echo it.
  const causes = new Set(failures.flatMap(({ fault, isOwn }) => (isOwn ? fault.message : [])));
  const failing = failures.flatMap(({ entry: { name, span }, field, fault, isOwn }) => {
    const details = {
      name,
      field,
      problem: fault.message,
      isSure: fault.code === "outside-lookup",
    };
    return isOwn || !causes.has(fault.message) ? diagnostic("entry-fails", span, details) : [];
  });
  return [...diagnostics, ...illegal, ...failing];
}

interface Trial {
  readonly diagnostics: readonly Diagnostic[];
  readonly entries: readonly { id: number; name: string; span: Span }[];
  /** Absent if the rules have errors. */
  readonly source: LiveSource | undefined;
}

/** Keeps nothing else of the compilation, which is several times the size of the game. */
function trialOf(compile: () => Compilation): Trial {
  const compilation = compile();
  const source = compilation.runnable ? compilation.closedSource() : undefined;
  const entries = compilation.checked.program.entries.map(({ id, name, span }) => ({
    id,
    name,
    span,
  }));
  return { diagnostics: compilation.diagnostics, entries, source };
}

/** An entry's field that reads its holder or rank has a value only in play. */
const IN_PLAY_ONLY: ReadonlySet<Fault["code"]> = new Set(["not-held", "wrong-holder"]);

function firstFailureOf(
  table: Table,
  entry: EntryInfo,
): { field: string; fault: Fault } | undefined {
  for (const field of table.catalogue.kind(entry.kind).fields.all) {
    if (!field.worked || field.parameters?.length) continue;
    try {
      table.attempt(() => readField(table, table.subject(entry), field));
    } catch (fault) {
      if (fault instanceof Refusal) continue;
      if (!(fault instanceof Fault)) throw fault;
      if (!IN_PLAY_ONLY.has(fault.code)) return { field: field.name, fault };
    }
  }
  return undefined;
}
