/** Who is where. A press on a piece aims at it, and one on the ground moves whoever is up. */
import "./board.css";
import type { Board, Bounds, Piece } from "@houserule/project/table";
import { Move } from "lucide-preact";
import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Scene } from "../../jobs/play.ts";
import { Button } from "../../ui/button.tsx";
import { useWidth } from "../../ui/width.ts";
import { lanesOf, type Spot, ticksOf, viewOf } from "./board-geometry.ts";
import { sideClass } from "./fighter.tsx";
import type { Aim } from "./turn.tsx";
import type { Play } from "./use-play.ts";

/** Past this many squares across, their lines would hide the field. */
const MOST_SQUARES = 40;

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface BoardProps {
  readonly board: Board;
  readonly mover: Scene["mover"];
  readonly aims: ReadonlyMap<string, Aim>;
  readonly play: Play;
}

/** The piece that a press on the ground sends there. */
interface Errand {
  readonly piece: Piece;
  readonly verb: string;
  go(to: Spot): void;
}

export function BoardView({ board, mover: next, aims, play }: BoardProps): VNode {
  const [wantsArranging, setArranging] = useState(false);
  const [held, setHeld] = useState<string>();
  const { is, pieces } = board;
  const isArranging = wantsArranging && !play.isWaiting;
  const mover = isArranging || play.isWaiting ? undefined : next;
  const piece = pieces.find(({ name }) => name === (isArranging ? held : mover?.name));
  const errand: Errand | undefined = piece && {
    piece,
    verb: isArranging ? "Put" : "Move",
    go(to) {
      const { name } = piece;
      const at = numbersOf(to, is);
      if (isArranging) play.start({ is: "place", name, at });
      else
        play.start({ is: "act", actor: name, action: "move", given: at.map(String), asTurn: true });
    },
  };
  const aimAt = (other: Piece): Aim | undefined => {
    const { name, canBePlaced, x, y } = other;
    if (isArranging)
      return canBePlaced ? { label: "Pick up", take: () => setHeld(name) } : undefined;
    const isAway = errand && (errand.piece.x !== x || errand.piece.y !== y);
    const approach = isAway ? { label: "Move towards", take: () => errand.go(other) } : undefined;
    return aims.get(name) ?? approach;
  };
  const moves = [...new Set([...aims.values()].map(({ label }) => label.toLowerCase()))];
  const advice = isArranging
    ? "Press anyone, and then the ground. It takes no turn."
    : [
        moves.length > 0 && `Press a target: ${moves.join(", or ")}.`,
        errand && `Press the ground to move ${piece?.name}, as their turn.`,
      ]
        .filter(Boolean)
        .join(" ");
  const Field = is === "line" ? Line : Grid;
  return (
    <section class="stack tight" aria-label="Who is where">
      <header class="board-header">
        <h2 class="rubric">Who is where</h2>
        <span class="soft small">{advice}</span>
        {pieces.some(({ canBePlaced }) => canBePlaced) && (
          <Button
            small
            quiet={!isArranging}
            icon={Move}
            label="Arrange"
            aria-pressed={isArranging}
            disabled={play.isWaiting}
            onClick={() => setArranging(!isArranging)}
          />
        )}
      </header>
      <Field
        board={board}
        view={viewOf(board, next?.stride)}
        stride={mover?.stride}
        errand={errand}
        aimAt={aimAt}
      />
    </section>
  );
}

function numbersOf({ x, y }: Spot, is: Board["is"]): number[] {
  return is === "line" ? [x] : [x, y];
}

interface FieldProps {
  readonly board: Board;
  readonly view: Bounds;
  readonly stride: Bounds | undefined;
  readonly errand: Errand | undefined;
  aimAt(piece: Piece): Aim | undefined;
}

/** Each whole number has a square to itself, and stands in its middle. */
function placed(
  { x, y }: Spot,
  { left, right, top, bottom }: Bounds,
): { left: string; top: string } {
  return {
    left: `${(100 * (x - left + 0.5)) / (right - left + 1)}%`,
    top: `${(100 * (y - top + 0.5)) / (bottom - top + 1)}%`,
  };
}

function spanning(from: number, to: number, view: Bounds): CSSProperties {
  const width = `${(100 * (to - from)) / (view.right - view.left + 1)}%`;
  return { left: placed({ x: from, y: 0 }, view).left, width };
}

function Line(props: FieldProps): VNode {
  const { board, view, stride, errand } = props;
  const field = useRef<HTMLDivElement>(null);
  const width = useWidth(field);
  const lanes = lanesOf(board.pieces, view, width);
  return (
    <div ref={field} class="board board-line" style={{ "--lanes": Math.max(...lanes) + 1 }}>
      {stride && <span class="stride" style={spanning(stride.left, stride.right, view)} />}
      {ticksOf(view, width).map((x) => (
        <span
          key={x}
          class="tick"
          aria-hidden="true"
          style={{ left: placed({ x, y: 0 }, view).left }}
        >
          {x}
        </span>
      ))}
      {board.pieces.map(
        ({ name, x, radius }) =>
          radius !== undefined && (
            <span key={name} class="area" style={spanning(x - radius, x + radius, view)} />
          ),
      )}
      {errand && <Ground key={errand.piece.name} is="line" view={view} errand={errand} />}
      {board.pieces.map((piece, at) => (
        <Token
          key={piece.name}
          {...props}
          piece={piece}
          style={{ "--at": placed(piece, view).left, "--lane": lanes[at] }}
        >
          {piece.name}
        </Token>
      ))}
    </div>
  );
}

function Grid(props: FieldProps): VNode {
  const { board, view, errand } = props;
  const { pieces } = board;
  const [width, height] = [view.right - view.left + 1, view.bottom - view.top + 1];
  const field: CSSProperties = {
    aspectRatio: `${width} / ${height}`,
    maxWidth: `min(${width * 2.5}rem, ${(24 * width) / height}rem)`,
    backgroundSize: width > MOST_SQUARES ? "0" : `${100 / width}% ${100 / height}%`,
  };
  const fighters = pieces.filter(({ radius }) => radius === undefined);
  return (
    <div class="row board-grid">
      <div class="board" style={field}>
        {pieces.map(
          ({ name, x, y, radius }) =>
            radius !== undefined && (
              <span
                key={name}
                class="area"
                style={{ ...placed({ x, y }, view), width: `${(100 * (2 * radius + 1)) / width}%` }}
              />
            ),
        )}
        {errand && <Ground key={errand.piece.name} is="grid" view={view} errand={errand} />}
        {fighters.map((piece, at) => {
          const beneath = fighters
            .slice(0, at)
            .filter(({ x, y }) => x === piece.x && y === piece.y);
          return (
            <Token
              key={piece.name}
              {...props}
              piece={piece}
              style={{ ...placed(piece, view), "--lane": beneath.length }}
            >
              <span data-mark={at + 1} />
            </Token>
          );
        })}
      </div>
      <ol>
        {pieces.map((piece) => (
          <li key={piece.name}>
            {piece.name} <span class="soft small">{piece.where}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface TokenProps extends FieldProps {
  readonly piece: Piece;
  readonly style: CSSProperties;
  readonly children: ComponentChildren;
}

function Token({ piece, errand, aimAt, style, children }: TokenProps): VNode {
  const aim = aimAt(piece);
  const look = `token${piece === errand?.piece ? " active" : ""}${aim?.isTarget ? " target" : ""}`;
  const label = `${aim ? `${aim.label}: ` : ""}${piece.name}, at ${piece.where}`;
  return (
    <span class={`stand ${sideClass(piece)}`} style={style}>
      {aim ? (
        <button type="button" class={look} title={label} aria-label={label} onClick={aim.take}>
          {children}
        </button>
      ) : (
        <span class={look} role="img" title={label} aria-label={label}>
          {children}
        </span>
      )}
    </span>
  );
}

/** The pointer picks a spot on it, and so do the arrow keys. */
function Ground({ is, view, errand }: { is: Board["is"]; view: Bounds; errand: Errand }): VNode {
  const { piece, verb, go } = errand;
  const [pointed, setPointed] = useState<Spot>();
  const within = ({ x, y }: Spot): Spot => ({
    x: Math.min(view.right, Math.max(view.left, x)),
    y: Math.min(view.bottom, Math.max(view.top, y)),
  });
  const under = ({ currentTarget, clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return within({
      x: view.left + Math.floor(((clientX - left) / width) * (view.right - view.left + 1)),
      y: view.top + Math.floor(((clientY - top) / height) * (view.bottom - view.top + 1)),
    });
  };
  const spot = pointed ?? piece;
  const where = numbersOf(spot, is).join(", ");
  return (
    <button
      type="button"
      class="ground"
      aria-label={`${verb} ${piece.name} ${pointed ? `to ${where}` : "with the arrow keys"}`}
      onPointerMove={(event) => setPointed(under(event))}
      onPointerLeave={() => setPointed(undefined)}
      onKeyDown={(event) => {
        const arrow = ARROWS[event.key];
        if (arrow === undefined) return;
        event.preventDefault();
        const far = event.shiftKey ? 5 : 1;
        setPointed(within({ x: spot.x + far * arrow.x, y: spot.y + far * arrow.y }));
      }}
      onClick={(event) => {
        const goal = event.detail > 0 ? under(event) : spot;
        if (goal.x !== piece.x || goal.y !== piece.y) go(goal);
        setPointed(undefined);
      }}
    >
      <span class="cursor" data-mark={where} style={placed(spot, view)} />
    </button>
  );
}
