import "./play.css";
import { tell } from "@houserule/engine";
import type { Line } from "@houserule/project/table";
import type { VNode } from "preact";

const MOST_FACES = 20;

export function textOf(line: Line): string {
  return line.is === "change" ? line.text : tell(line);
}

function Roll({ roll }: { readonly roll: Line & { is: "roll" } }): VNode {
  const { dice, faces, total, item } = roll;
  if (item !== undefined) {
    return (
      <span class="die drawn" title={tell(roll)}>
        {item}
      </span>
    );
  }
  return (
    <>
      <code>{dice}</code>{" "}
      {faces.slice(0, MOST_FACES).map((face, place) => (
        <span key={place} class="die">
          {face}{" "}
        </span>
      ))}
      {faces.length > MOST_FACES && "… "}
      {(faces.length > 1 || faces[0] !== total) && <b>= {total}</b>}
    </>
  );
}

/** What was said, rolled and changed. */
export function Lines({ lines }: { readonly lines: readonly Line[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <ul class="lines">
      {lines.map((line, place) => (
        <li key={place} class={`line-${line.is}`}>
          {line.is === "roll" ? <Roll roll={line} /> : textOf(line)}{" "}
        </li>
      ))}
    </ul>
  );
}
