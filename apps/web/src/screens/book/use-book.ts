import { linkTo } from "../../shell/route.ts";
import { type Answer, useJob, useStudio } from "../../shell/studio.ts";
import type { Output } from "../../workers/protocol.ts";

/** A book is made afresh after a pause in the typing. */
export const FOLLOWING = { on: "lab", delayMs: 250 } as const;

export function linkToPassage(id: string): string {
  return linkTo("book", { at: id });
}

export function useBook(): Answer<Output<"book">> {
  const { name } = useStudio().workspace.info;
  return useJob("book", { name, address: linkToPassage("") }, FOLLOWING);
}
