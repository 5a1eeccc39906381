import type { Messages } from "../message.ts";

/** For text that comes from a command or a program, not from a pack. */
export const queryMessages = {
  "illegal-entry": ({ name, problem }: { name: string; problem: string }) => ({
    severity: "warning",
    message: `${name} breaks a rule: ${problem}`,
  }),
  "entry-fails": (details: { name: string; field: string; problem: string; isSure: boolean }) => ({
    severity: details.isSure ? "error" : "warning",
    message: `${details.name}'s ${details.field} cannot be worked out. ${details.problem}`,
    help: "Play would stop wherever it is read.",
  }),
} satisfies Messages;
