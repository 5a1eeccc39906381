import type { Messages } from "../message.ts";

export const checkMessages = {} satisfies Messages;
