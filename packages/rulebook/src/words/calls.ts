import type { Rich } from "../book.ts";
import type { Named, Wording } from "./formulas.ts";
import { listed, rich } from "./rich.ts";

/**
 * Doing an action: "Ada uses cast (Charm) on Brom". An action's name may be a verb or a noun, in any
 * language, so it is never inflected.
 */
export function callWords(wording: Wording, call: Named, modal?: "could" | "cannot"): Rich {
  const target = wording.targetOf(call);
  const action = target?.is === "action" ? target : undefined;
  const given = call.arguments ?? [];
  const sheets = given.filter((_, at) => action?.parameters[at]?.type.is === "sheet");
  // With several sheets, only their order says who does what to whom.
  const victims = sheets.length === 1 && action?.owner.is === "sheet" ? sheets : [];
  const actor = call.is === "possessive" && call.owner.is !== "me" ? call.owner : undefined;
  const on = victims.map((each) => (actor ? wording.operand(each) : wording.object(each)));
  const others = wording.given(given.filter((each) => !victims.includes(each)));
  const deed = rich`${wording.name(call.name)}${others}${on.length > 0 ? rich` on ${listed(on)}` : ""}`;

  const who = actor ? wording.operand(actor) : [call.is === "name" && call.prefix ? "it" : "you"];
  if (modal) return rich`${who} ${modal} use ${deed}`;
  if (action?.owner.is === "kind")
    return actor ? rich`apply ${who}'s ${deed}` : rich`apply its ${deed}`;
  return actor ? rich`${who} uses ${deed}` : rich`use ${deed}`;
}
