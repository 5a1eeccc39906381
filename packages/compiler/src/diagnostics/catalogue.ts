import { declarationMessages } from "./messages/check/declarations.ts";
import { effectMessages } from "./messages/check/effects.ts";
import { nameMessages } from "./messages/check/names.ts";
import { statementMessages } from "./messages/check/statements.ts";
import { typeMessages } from "./messages/check/types.ts";
import { valueMessages } from "./messages/check/values.ts";
import { layerMessages } from "./messages/layer.ts";
import { parseMessages } from "./messages/parse.ts";
import { queryMessages } from "./messages/query.ts";
import { spreadsheetMessages } from "./messages/spreadsheets.ts";

/** Every message that the compiler can give. Each code has a folder in `test/fixtures`. */
export const catalogue = {
  ...parseMessages,
  ...layerMessages,
  ...spreadsheetMessages,
  ...declarationMessages,
  ...nameMessages,
  ...typeMessages,
  ...valueMessages,
  ...effectMessages,
  ...statementMessages,
  ...queryMessages,
};

export type Code = keyof typeof catalogue;

/** What a message's function takes. One that takes nothing is reported with `{}`. */
type DetailsOf<Given extends unknown[]> = Given extends [] ? Record<string, never> : Given[0];

export type Details<C extends Code> = DetailsOf<Parameters<(typeof catalogue)[C]>>;
