/** A playtest's report. */
import type { MetFault, Recipe } from "@houserule/analysis/playtest";
import { tell } from "@houserule/engine";
import type { Block, Section } from "@houserule/project/playtest";
import { UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { announceFailure } from "../../shell/action.tsx";
import { PlaceLink } from "../../shell/answers.tsx";
import { go, linkTo } from "../../shell/route.ts";
import { useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { useFirst } from "../../ui/first.tsx";
import { Table } from "../../ui/parts.tsx";
import { ChartFigure } from "./chart.tsx";
import { Mentioning } from "./mentions.tsx";

const FIRST_ROWS = 12;

export function ReportSection({ title, blocks }: Section): VNode {
  return (
    <div class="card stack report">
      <h2>{title}</h2>
      {blocks.map((block, at) => (
        <ReportBlock key={at} block={block} title={title} />
      ))}
    </div>
  );
}

function ReportBlock({ block, title }: { block: Block; title: string }): VNode {
  switch (block.is) {
    case "words":
      return (
        <p>
          <Mentioning text={block.text} about={block.about} />
        </p>
      );
    case "note":
      return <p class="soft small">{block.text}</p>;
    case "code":
      return <FaultLine {...block.fault} />;
    case "table":
      return <RulesLines {...block} title={title} />;
    case "chart":
      return <ChartFigure chart={block.chart} Heading="h3" />;
    case "file":
      return <OpenBuild recipe={block.recipe} />;
  }
}

function FaultLine({ place, events }: MetFault): VNode {
  return (
    <div class="notice bad">
      {place && <code class="rules-text">{place.text.trim()}</code>}
      <PlaceLink place={place} />
      {events.length > 0 && (
        <details>
          <summary>What led to it</summary>
          <p>{events.map(tell).join("\n")}</p>
        </details>
      )}
    </div>
  );
}

function RulesLines({ rows, places, title }: Block & { is: "table"; title: string }): VNode {
  const [shown, more] = useFirst(rows, FIRST_ROWS);
  return (
    <>
      <Table label={title} class="rules-lines">
        {shown.map(([name, spelt, text], at) => (
          <tr key={at}>
            <th scope="row">{name}</th>
            <td>{places ? <PlaceLink place={places[at]} /> : spelt}</td>
            <td class="mono">{text}</td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

function OpenBuild({ recipe }: { readonly recipe: Recipe }): VNode {
  const { desk, workspace } = useStudio();
  async function open(): Promise<void> {
    const { name, path, text } = await desk.run("buildCharacter", recipe);
    workspace.write(path, text);
    go(linkTo("characters", { name }));
  }
  return (
    <div class="screen-only">
      <Button
        icon={UserRound}
        label="Open as a character"
        aria-label={`Open as a character: ${recipe.name}`}
        onClick={() => open().catch(announceFailure)}
      />
    </div>
  );
}
