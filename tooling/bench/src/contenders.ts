/** What suites make their cases of. */
import type { Answer, Contender, Job } from "./suite.ts";

function inRole(role: Contender["role"]) {
  return (name: string, prepare: Contender["prepare"]): Contender => ({ name, role, prepare });
}

export const ours = inRole("ours");
export const peer = inRole("peer");
export const baseline = inRole("baseline");

/** For a go that is long beside the call of it. It answers as the last one does. */
export function repeated(go: () => Answer): Job {
  return (times) => {
    let answer: Answer;
    for (let done = 0; done < times; done++) answer = go();
    return answer;
  };
}
