import { decodeText, isPackFile, isRulesName, replaceIn } from "@houserule/packs/portable";
import { failureOf } from "@houserule/project";
import * as jobs from "../jobs/index.ts";
import { OpenProject } from "../jobs/project.ts";
import { asEdited, type Content, isTextFile } from "../workspace/files.ts";
import { withCrew } from "./crew.ts";
import { GIVE_UP, type Job, type JobName, type Reply, type Request } from "./protocol.ts";

const PROGRESS_EVERY_MS = 80;

const byName: Record<JobName, Job> = jobs;
const files = new Map<string, Content>();
let stored = new Map<string, Content>();
let project: OpenProject | undefined;
let reportedAt = 0;
let isWanted = true;

function reply(message: Reply): void {
  postMessage(message);
}

function report(done: number, guess?: unknown): void {
  if (!isWanted) throw new Error("The job is no longer wanted.");
  if (guess === undefined && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
  reportedAt = performance.now();
  reply({ is: "progress", done, guess });
}

async function readable(path: string, content: Content): Promise<Content> {
  if (!isTextFile(path)) return content;
  const text = await decodeText(content);
  return isRulesName(path) ? asEdited(text) : text;
}

addEventListener("message", async ({ data }: MessageEvent<Request | typeof GIVE_UP>) => {
  isWanted = data !== GIVE_UP;
  if (data === GIVE_UP) return;
  try {
    if (data.changes.length > 0) stored = replaceIn(new Map(stored), data.changes);
    for (const [path, content] of data.changes) {
      if (content === undefined) files.delete(path);
      else files.set(path, await readable(path, content));
    }
    const earlier = project;
    if (data.changes.some(([path]) => isPackFile(path))) project = undefined;
    else project = earlier && new OpenProject(earlier.build, new Map(files), stored);
    const open = (project ??= await OpenProject.load(new Map(files), data.entry, earlier, stored));
    const job = byName[data.job];
    const value = await withCrew((staff) => job(open, data.input as never, report, staff));
    reply({ is: "answer", value, entry: open.store.committed[0] });
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    reply({ is: "failure", failure: failureOf(thrown) ?? { message } });
  }
});
