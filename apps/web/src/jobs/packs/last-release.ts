import { Build } from "@houserule/project";
import * as release from "@houserule/release";
import type { OpenProject } from "../project.ts";
import { workshopOn } from "./workshop.ts";

/** The workspace's rules as they were last released, where they have been. */
export async function lastRelease(project: OpenProject): Promise<Build | undefined> {
  if (project.pack.version === undefined) return undefined;
  const { shelf } = await workshopOn(project);
  const pack = await release.lastRelease(shelf, await shelf.own());
  return pack && new Build(pack);
}
