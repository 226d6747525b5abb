import type { Frame } from "../../core";
import { type CellPair, type Direction, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import type { Scene, Shape, Token } from "../../scene/shapes";
import type { Role } from "../../scene/theme";
import { ARROW_SIGNS } from "../../teach/lesson";

export interface Setup {
  size: number;
}

export interface Tile {
  id: number;
  cell: CellPair;
  value: number;
  merged: boolean;
  /** It ends up in the best sequence's largest tile. */
  chosen: boolean;
}

export interface State {
  moves: Direction[];
  played: number;
  tiles: Tile[];
  /** By the last move, each on the cell of the tile that took it. */
  swallowed: Tile[];
}

/** Each doubling after a grey 2 takes the next. All are roles on which "paper" can be read in both themes. */
const COLORS: Role[] = ["pink", "red", "blue", "strongGreen"];

const SIZES = { tile: 0.88, merged: 0.97, frame: 1.08 };

/** Small cells need all their room for the numbers. */
const CROWDED = { from: 11, tile: 1, merged: 1, frame: 1.25 };

/** The rest of a step is for reading the board. */
const MOTION: [number, number] = [0, 0.65];

function block(id: string, { cell, value }: Tile, size: number): Token {
  const color = (value > 2 && COLORS[Math.log2(value) % COLORS.length]) || "wall";
  const at = toPoint(cell);
  return { kind: "token", look: "block", id, at, text: String(value), color, size, during: MOTION };
}

function frame(id: string, tile: Tile, size: number): Token {
  return { ...block(`frame ${id}`, tile, size), text: "", color: "amber" };
}

/** The wall that the tiles move towards, with an arrow on it. */
function wallShapes(size: number, way: Direction, move: number): Shape[] {
  const heading = HEADINGS[way];
  const at = shifted({ row: (size + 1) / 2, col: (size + 1) / 2 }, heading, size / 2);
  const along = { row: heading.col, col: heading.row };
  const points = [shifted(at, along, -size / 2), shifted(at, along, size / 2)];
  const look = { color: "blue", during: [0, 0.15] } satisfies Partial<Shape>;
  return [
    { ...look, kind: "arrow", id: `wall ${way}`, points, bar: true },
    { ...look, kind: "badge", id: `move ${move}`, at, text: `${move} ${ARROW_SIGNS[way]}` },
  ];
}

/** An arrow for each move, in a row along the bottom wall. */
function sequenceShapes(size: number, moves: Direction[]): Shape[] {
  const spacing = Math.max(0.34, size / 9);
  return moves.map((way, index) => ({
    kind: "badge",
    id: `sequence ${moves} ${index}`,
    at: { row: size + 0.5, col: (size + 1 + spacing * (2 * index + 1 - moves.length)) / 2 },
    text: ARROW_SIGNS[way],
    color: "blue",
    during: MOTION,
  }));
}

export function scene({ size }: Setup, { state, event }: Frame<State>): Scene {
  const { moves, played, tiles, swallowed } = state;
  // One sequence's outcome does not come from another's, so it fades in and does not slide.
  const isOutcome = event.id === "improved";
  const idOf = ({ id }: Tile) => `${isOutcome ? moves.length : 0} ${id}`;
  const chosen = (list: Tile[]) => list.filter((tile) => tile.chosen && event.id !== "started");
  const way = moves[played - 1];
  const sizes = size >= CROWDED.from ? CROWDED : SIZES;
  return {
    grid: { rows: size, cols: size, first: 1, numbered: true, walled: true },
    shapes: [
      // A swallowed tile slides in beneath the other, and shrinks to nothing there.
      ...chosen(swallowed).map((tile) => frame(idOf(tile), tile, 0)),
      ...chosen(tiles).map((tile) => frame(idOf(tile), tile, sizes.frame)),
      ...swallowed.map((tile) => block(idOf(tile), tile, 0)),
      ...tiles.map((tile) =>
        block(idOf(tile), tile, way && tile.merged ? sizes.merged : sizes.tile),
      ),
      ...(way ? wallShapes(size, way, played) : sequenceShapes(size, moves)),
    ],
    focus: toPoint(chosen(tiles)[0]?.cell ?? [1, 1]),
    seconds: 1.3,
  };
}
