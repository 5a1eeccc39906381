import { PackError } from "@houserule/packs";
import type { Snapshot } from "@houserule/project/editing";
import { type Connection, Diagnostic, DiagnosticSeverity, Range } from "vscode-languageserver";
import { type Problem, problemsOf } from "../../service/index.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Long enough for the completion that follows a keystroke to be answered first. */
const settlingMs = 10;

const severities = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

/** Tells the editor of the problems in every file of each pack that has a file open. */
export class Reporter {
  /** Called when a pack has been compiled anew. */
  readonly listeners: (() => void)[] = [];
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  /** Those that come of running examples, which last until the next edit. */
  readonly #ofRuns = new WeakMap<Snapshot, Map<number, readonly Problem[]>>();
  /** What was last said of each file, so that it is not said again. */
  readonly #told = new Map<string, string>();
  #snapshots = new Set<unknown>();
  #timer: NodeJS.Timeout | undefined;
  #turn = 0;

  constructor(connection: Connection, workspace: Workspace) {
    this.#connection = connection;
    this.#workspace = workspace;
    workspace.onChange = () => this.#schedule();
    workspace.documents.onDidOpen(({ document }) => this.#told.delete(document.uri));
    connection.onShutdown(() => {
      workspace.onChange = () => {};
      clearTimeout(this.#timer);
    });
  }

  /** How each example that has been run came out, by its index: a pass has no problems. */
  runsOf(snapshot: Snapshot): ReadonlyMap<number, readonly Problem[]> {
    return this.#ofRuns.get(snapshot) ?? new Map();
  }

  noteRun(snapshot: Snapshot, index: number, problems: readonly Problem[]): void {
    this.#ofRuns.set(snapshot, new Map(this.runsOf(snapshot)).set(index, problems));
    this.#snapshots.clear();
    this.#schedule();
  }

  diagnosticOf(snapshot: Snapshot, problem: Problem): { uri: string; diagnostic: Diagnostic } {
    const { severity, code, message, help, related } = problem;
    const { uri, range } = this.#workspace.locate(snapshot, problem);
    const diagnostic: Diagnostic = {
      range,
      severity: severities[severity],
      code,
      source: "houserule",
      message: help ? `${message}\n${help}` : message,
      relatedInformation: related.map((each) => ({
        location: this.#workspace.locate(snapshot, each),
        message: each.label,
      })),
    };
    return { uri, diagnostic };
  }

  /** Compiling holds up all else, so it waits until an answer that is ready has been sent. */
  giveWay(): void {
    if (this.#timer) this.#schedule();
  }

  #schedule(): void {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#report(turn).catch((error: Error) => this.#connection.console.error(error.message));
    }, settlingMs);
  }

  async #report(turn: number): Promise<void> {
    const survey = await this.#workspace.survey();
    if (turn !== this.#turn) return;
    const byUri = new Map<string, Map<string, Diagnostic>>();
    for (const uri of this.#told.keys()) byUri.set(uri, new Map());
    for (const [{ uri }, snapshot] of survey) {
      byUri.set(uri, new Map(snapshot instanceof PackError ? [["", refusalOf(snapshot)]] : []));
    }
    const snapshots = new Set(survey.values());
    for (const snapshot of snapshots) {
      if (snapshot instanceof PackError) continue;
      const ofRuns = [...this.runsOf(snapshot).values()].flat();
      for (const problem of [...problemsOf(snapshot.draft), ...ofRuns]) {
        const { uri, diagnostic } = this.diagnosticOf(snapshot, problem);
        // A pack and a layer over it find the same faults in it, but cite files from other folders.
        const key = `${problem.start} ${problem.code} ${problem.message}`;
        const known = byUri.get(uri) ?? new Map();
        byUri.set(uri, known.has(key) ? known : known.set(key, diagnostic));
      }
    }
    for (const [uri, diagnostics] of byUri) this.#tell(uri, [...diagnostics.values()]);
    const isNew = [...snapshots].some((snapshot) => !this.#snapshots.has(snapshot));
    this.#snapshots = snapshots;
    if (isNew) for (const listener of this.listeners) listener();
  }

  #tell(uri: string, diagnostics: Diagnostic[]): void {
    const version = this.#workspace.documents.get(uri)?.version;
    const news = JSON.stringify([version, diagnostics]);
    if (this.#told.get(uri) !== news)
      void this.#connection.sendDiagnostics({ uri, version, diagnostics });
    if (version === undefined && diagnostics.length === 0) this.#told.delete(uri);
    else this.#told.set(uri, news);
  }
}

function refusalOf({ unavailable, code }: PackError): Diagnostic {
  const top = Range.create(0, 0, 0, 0);
  return Diagnostic.create(top, unavailable.problem, severities.error, code, "houserule");
}
