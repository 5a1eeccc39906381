import { actionOdds, type Odds, oddsOfAction, placesOf, settingOf } from "@houserule/analysis";
import { queryOf, statementOf } from "@houserule/packs/reference";
import type { Rules } from "../rules/rules.ts";

export async function oddsAfter(
  rules: Rules,
  actions: readonly string[],
  of: string,
): Promise<Odds> {
  const { table, company } = await rules.seat();
  const compilation = await rules.compilation();
  const text = actions.map(statementOf).join("\n");
  const sheets = company.mentionedIn(`${text}\n${of}`);
  const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
  const question = {
    action: text ? queryOf(compilation.statements(text, { named, path: "--do" })) : undefined,
    formula: queryOf(compilation.formula(of, { named, path: "--of", rolling: true })),
    setting: settingOf(table),
    named: placesOf(table, sheets),
  };
  return oddsOfAction(actionOdds(table.game, question));
}
