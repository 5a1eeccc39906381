/**
 * Layering, with the changes that cannot be made on the text alone. Each of them checks or runs the
 * game as it would be without that change, and a game that has none pays for none.
 */
import type { Declaration } from "../1-parse/syntax.ts";
import type { LayeredGame } from "../2-layer/layered.ts";
import { reword } from "../2-layer/rewording.ts";
import { stackOf } from "../2-layer/stack.ts";
import type { Pack } from "../source.ts";
import { withLines } from "./editing.ts";
import { withFitting } from "./fitting.ts";
import { layerWithRemovals, withoutStrandedProse } from "./removals.ts";

export function reshape(pack: Pack): LayeredGame {
  const stack = withFitting(withLines(stackOf(pack), withRemovalsLifted));
  return reword(withoutStrandedProse(layerWithRemovals(stack)));
}

/** In `change sheet Fighter`, `remove luck with all that needs it` is `remove Fighter's luck with …`. */
function withRemovalsLifted(line: Declaration): Declaration | Declaration[] {
  if (line.is !== "change" || (line.changed.is !== "kind" && line.changed.is !== "sheet"))
    return line;
  const { name: owner, members } = line.changed;
  const lifted = members.flatMap((member): Declaration | [] =>
    member.is === "remove" && member.withDependents && member.name
      ? { ...member, subject: { is: "member", owner, name: member.name } }
      : [],
  );
  const rest = members.filter((member) => !lifted.some(({ span }) => span === member.span));
  return [{ ...line, changed: { ...line.changed, members: rest } }, ...lifted];
}
