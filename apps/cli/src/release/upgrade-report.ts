import { describeDiagnostic } from "@houserule/compiler/render";
import { diffToJson } from "@houserule/project/diff";
import { type Consequences, changeAsJson } from "@houserule/project/playtest";
import {
  type CharacterChanges,
  longRunsIn,
  type NumberChange,
  tellMove,
  type Upgrade,
} from "@houserule/release";
import { failureLines } from "../failure.ts";
import { diagnosticLines } from "../terminal/diagnostics.ts";
import { columns, paragraphs, titled } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";
import { changeLines } from "./changes.ts";
import { consequenceLines } from "./fights.ts";

export function reportOf(
  upgrade: Upgrade,
  consequences: Consequences | undefined,
  inFull: boolean,
): { json: object; lines: string[] } {
  const { moves, notes, diff, overridden, examples, characters, misfits, obstacles } = upgrade;
  const hidden = { bump: "none", changes: overridden, wording: [] } as const;
  const json = {
    packs: moves,
    ...(diff && diffToJson(diff)),
    overridden: diffToJson(hidden).changes,
    odds: consequences?.changes.map(changeAsJson) ?? [],
    characters: characters.map(characterAsJson),
    diagnostics: misfits.map(describeDiagnostic),
    obstacles: obstacles.map(({ message }) => message),
    examples,
    notes,
  };
  const lines = paragraphs(
    moves.map((move) => colours.bold(tellMove(move))),
    diff ? changeLines(diff) : [],
    titled("Also changed, but overridden by your house rules", changeLines(hidden)),
    consequenceLines(consequences),
    ...characters.map((character) => characterLines(character, inFull)),
    titled(
      "Your examples that would no longer pass",
      examples.map(({ name, place, message }) => `  ${name} (${place}): ${message}`),
    ),
    titled("House rules that no longer fit", diagnosticLines(misfits, colours)),
    ...obstacles.map(failureLines),
    notes,
  );
  return { json, lines };
}

function characterAsJson({ changes, ...rest }: CharacterChanges): unknown {
  const values = changes.map(({ field, before, after }) => ({
    field,
    before: before?.value ?? null,
    after: after?.value ?? null,
  }));
  return { ...rest, changes: values };
}

function characterLines(
  { name, changes, kept, problems }: CharacterChanges,
  inFull: boolean,
): string[] {
  const folded = inFull ? new Map<string, number>() : longRunsIn(changes);
  const told = ({ before, after }: NumberChange) =>
    before && after
      ? `${before.shown || "nothing"} → ${after.shown || "nothing"}`
      : `${(after ?? before)?.shown || "nothing"} ${colours.dim(after ? "(new)" : "(gone)")}`;
  const rows = [
    ...changes
      .filter(({ aside = "" }) => !folded.has(aside))
      .map((change) => [change.field, told(change)]),
    ...[...folded].map(([field, count]) => [
      `${field}(…)`,
      colours.dim(`${count} more; --all shows them`),
    ]),
  ];
  const lines = [
    ...columns(rows, "  "),
    ...kept.map(
      ({ field, text, why }) =>
        `  ${colours.yellow("kept")} ${field}: ${text}  ${colours.dim(why)}`,
    ),
    ...problems.map((problem) => `  ${colours.yellow("now breaks a rule:")} ${problem}`),
  ];
  return [colours.bold(name), ...(lines.length > 0 ? lines : [colours.dim("  no change")])];
}
