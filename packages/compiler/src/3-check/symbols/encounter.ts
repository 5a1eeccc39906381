import type { LayeredEncounter } from "../../2-layer/layered.ts";
import type { Span } from "../../source.ts";
import type { Encounter, EncounterRules } from "../program.ts";
import { encounterRules } from "../rules/encounters.ts";
import { KindSymbol } from "./kinds.ts";

export class EncounterSymbol implements Encounter {
  readonly syntax: LayeredEncounter;
  readonly sheet: KindSymbol;
  readonly span: Span;
  readonly state: KindSymbol;
  #rules: EncounterRules | undefined;

  constructor(syntax: LayeredEncounter, sheet: KindSymbol) {
    const { span, members } = syntax;
    this.syntax = syntax;
    this.sheet = sheet;
    this.span = span;
    this.state = new KindSymbol(sheet.game, {
      is: "sheet",
      name: { text: "encounter", key: "encounter", span },
      span,
      members: members.filter(({ is }) => is === "stored" || is === "pool" || is === "worked"),
      aliases: [],
      prose: [],
      skippedFields: [],
    });
  }

  get rules(): EncounterRules {
    this.#rules ??= encounterRules(this);
    return this.#rules;
  }
}
