import type { Frame, Setup, State } from "#layers/12100";
import { type Direction, toPoint } from "../../scene/geometry";
import { BLOCK } from "../../scene/looks";
import type { Scene, Shape, Token } from "../../scene/shapes";
import { ARROW_SIGNS, type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { tiltBadge, tiltShapes } from "../tilt";

/** A chosen one ends up in the best sequence's largest tile. */
type Tile = State["tiles"][number];

/** Five moves can double the largest tile of an input, 1,024, five times. */
const MOST_DOUBLINGS = 15;

/** The small tiles are the common ones, so they get more of the ramp. */
const colorOf = (value: number): number =>
  0.05 + 0.95 * ((Math.log2(value) - 1) / (MOST_DOUBLINGS - 1)) ** 0.8;

const SIZES = { tile: 0.88, merged: 0.97, frame: 1.08 };

/** Small cells need all their room for the numbers. */
const CROWDED = { from: 11, tile: 1, merged: 1, frame: 1.25 };

/** The rest of a step is for reading the board. */
const MOTION: [number, number] = [0, 0.65];

function block(id: string, { cell, value }: Pick<Tile, "cell" | "value">, size: number): Token {
  const color = colorOf(value);
  const at = toPoint(cell);
  return { kind: "token", look: BLOCK, id, at, text: String(value), color, size, during: MOTION };
}

function frame(id: string, tile: Pick<Tile, "cell" | "value">, size: number): Token {
  return { ...block(`frame ${id}`, tile, size), text: "", color: "blue" };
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

export function scene({ size }: Setup, { state, event }: Frame): Scene {
  const { moves, played, tiles, swallowed } = state;
  // One sequence's outcome does not come from another's, so it fades in and does not slide.
  const isOutcome = event.id === "improved";
  const idOf = ({ id }: Tile) => `${isOutcome ? moves.length : 0} ${id}`;
  const chosen = (list: Tile[]) => list.filter((tile) => tile.chosen && event.id !== "started");
  const way = moves[played - 1];
  const sizes = size >= CROWDED.from ? CROWDED : SIZES;
  const grid = { rows: size, cols: size, first: 1, numbered: true, walled: true };
  return {
    grid,
    shapes: [
      // A swallowed tile slides in beneath the other, and shrinks to nothing there.
      ...chosen(swallowed).map((tile) => frame(idOf(tile), tile, 0)),
      ...chosen(tiles).map((tile) => frame(idOf(tile), tile, sizes.frame)),
      ...swallowed.map((tile) => block(idOf(tile), tile, 0)),
      ...tiles.map((tile) =>
        block(idOf(tile), tile, way && tile.merged ? sizes.merged : sizes.tile),
      ),
      ...(way ? tiltShapes(grid, way, played) : sequenceShapes(size, moves)),
    ],
    focus: toPoint(chosen(tiles)[0]?.cell ?? [1, 1]),
    seconds: 1.3,
  };
}

const TILE = { cell: SWATCH_CELL, value: 8 };
const SCALE = [2, 8, 32, 128, 512].map((value, place) =>
  block(`tile ${value}`, { cell: [1, place + 1], value }, 1),
);

export const legend: LegendEntry[] = [
  { word: "legend.scale", cols: SCALE.length, shapes: SCALE },
  {
    word: "cell.chosen",
    shapes: [frame("tile", TILE, SIZES.frame), block("tile", TILE, SIZES.tile)],
  },
  { word: "legend.move", shapes: [tiltBadge(SWATCH, "east", 1)] },
];
