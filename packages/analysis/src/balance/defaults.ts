import { call, type Game, readField, type Sheet, same } from "@houserule/engine/internal";
import { type Matchup, seat } from "../setting.ts";

/** Values that the rules would give anyway are left out, so they follow the dial: a full pool stays full. */
export function withoutDefaults(game: Game, matchup: Matchup): Matchup {
  const table = seat(game, matchup);
  const sheets = matchup.state.sheets.map((saved, place) => {
    const sheet = table.sheets[place] as Sheet;
    const { holdingSheets } = table.catalogue.kind(sheet.kind);
    const isDefault = (name: string): boolean => {
      const field = table.catalogue.storedField(sheet.kind, name);
      const start = holdingSheets.includes(field) ? undefined : field.storage.start;
      const value = start && call(start, table, sheet);
      // A list that looks the same may differ in its times and givers.
      if (value === undefined || (Array.isArray(value) && sheet.timed)) return false;
      return same(value, readField(table, sheet, field));
    };
    const values = Object.entries(saved.values).filter(([name]) => !isDefault(name));
    return { ...saved, values: Object.fromEntries(values) };
  });
  return { ...matchup, state: { ...matchup.state, sheets } };
}
