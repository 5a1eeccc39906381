import type { Dispute, Stock } from "@houserule/release";
import type { VNode } from "preact";
import { Outcome, useAction } from "../../shell/action.tsx";
import { type Studio, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { useFirst } from "../../ui/first.tsx";
import { Table } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { carryOut } from "./actions.ts";
import { titled } from "./parts.tsx";

const FIRST_COLLISIONS = 50;
const MOST_LINES = 6;

async function prefer(studio: Studio, winner: string, loser: string): Promise<void> {
  await carryOut(studio, "preferPack", [winner, loser]);
  announce(titled(`${winner} now wins over ${loser}.`));
}

export function DisputeCard({ packs, collisions }: Dispute): VNode {
  const studio = useStudio();
  const action = useAction();
  const [shown, more] = useFirst(collisions, FIRST_COLLISIONS);
  const [a, b] = packs;
  const title = titled(`${a} and ${b} disagree`);
  const wins = (winner: string, loser: string): VNode => (
    <Button
      label={`${titled(winner)} wins`}
      onClick={() => action.run(() => prefer(studio, winner, loser))}
    />
  );
  return (
    <div class="card stack dispute">
      <div class="stack tight">
        <h3>{title}</h3>
        <p class="small">
          Pick the one that wins. All else in both stays. To have some of each, pick one and then
          house-rule the rest.
        </p>
      </div>
      <Table label={title} class="compared" heads={["Rule", ...packs.map(titled)]}>
        {shown.map(({ what, sides }) => (
          <tr key={what}>
            <th scope="row">{what}</th>
            {sides.map(({ lines, place }) => (
              <td key={place.file}>
                <code>
                  {lines.slice(0, MOST_LINES).join("\n")}
                  {lines.length > MOST_LINES && " …"}
                </code>
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {more}
      <Outcome action={action} />
      <div class="row actions">
        {wins(a, b)}
        {wins(b, a)}
      </div>
    </div>
  );
}

export function Precedences({ precedences }: Pick<Stock, "precedences">): VNode {
  const studio = useStudio();
  const action = useAction();
  return (
    <>
      {precedences.map(([winner, loser]) => (
        <div key={[winner, loser].sort().join()} class="row spread">
          <p class="small">
            Where they disagree, <strong>{titled(winner)}</strong> wins over {titled(loser)}.
          </p>
          <Button
            quiet
            small
            label={`Let ${titled(loser)} win`}
            onClick={() => action.run(() => prefer(studio, loser, winner))}
          />
        </div>
      ))}
      <Outcome action={action} />
    </>
  );
}
