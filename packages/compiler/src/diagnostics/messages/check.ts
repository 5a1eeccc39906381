import { declarationMessages } from "./check/declarations.ts";
import { effectMessages } from "./check/effects.ts";
import { nameMessages } from "./check/names.ts";
import { statementMessages } from "./check/statements.ts";
import { typeMessages } from "./check/types.ts";
import { valueMessages } from "./check/values.ts";

export const checkMessages = {
  ...declarationMessages,
  ...nameMessages,
  ...typeMessages,
  ...valueMessages,
  ...effectMessages,
  ...statementMessages,
};
