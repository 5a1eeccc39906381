import type { Messages } from "../message.ts";

export const layerMessages = {} satisfies Messages;
