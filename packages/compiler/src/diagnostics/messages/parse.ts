import type { Messages } from "../message.ts";

export const parseMessages = {} satisfies Messages;
