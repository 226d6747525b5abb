import { tilesOn } from "../../scene/cells";
import { type CellPair, type Direction, type Point, toPoint } from "../../scene/geometry";
import type { Badge, Face, Scene, Shape } from "../../scene/shapes";
import type { Frame } from "../../wasm/core";
import { ARROW_SIGNS } from "../lesson";

export interface Setup {
  rows: number;
  cols: number;
  moves: number;
  map: number[][];
}

export interface State {
  position: CellPair;
  heading: Direction;
  die: Record<Face, number>;
  score: number;
  region: CellPair[];
}

export type Move = Frame["event"] & {
  direction: Direction;
  number: number;
  size: number;
  turn: string;
};

/** The die lands first, and the region and the turn follow. */
const LANDED: [number, number] = [0.6, 0.85];

const COMPARISONS: Record<string, string> = { clockwise: ">", anticlockwise: "<", none: "=" };

export const numberShape = (number: number, row: number, col: number): Shape => ({
  kind: "label",
  id: `number ${row},${col}`,
  at: { row, col },
  text: String(number),
  size: 0.42,
  color: "ink",
});

export const regionShapes = (region: CellPair[]): Shape[] =>
  tilesOn(region, "region", { color: "amber", strength: 0.35, outline: "dashed", during: LANDED });

export const dieShape = (at: Point, faces: State["die"], pushed?: Direction): Shape => ({
  kind: "cube",
  id: "die",
  at,
  faces,
  pushed,
  during: [0, 0.6],
});

export const headingShape = (step: number, at: Point, heading: Direction): Badge => ({
  kind: "badge",
  id: `heading ${step}`,
  at,
  text: ARROW_SIGNS[heading],
  color: "ink",
  during: LANDED,
});

/** The die hides both of the numbers that it compares: its bottom face and its cell. */
export const comparisonShape = (step: number, at: Point, bottom: string, cell: number): Badge => ({
  kind: "badge",
  id: `comparison ${step}`,
  at,
  text: bottom,
  tail: String(cell),
  color: "cubeTop",
  during: LANDED,
});

export function scene({ rows, cols, map }: Setup, { step, state, event }: Frame<State>): Scene {
  const { heading, die } = state;
  const at = toPoint(state.position);
  const move = step > 0 ? (event as Move) : undefined;
  const bottom = move ? `${die.bottom} ${COMPARISONS[move.turn]}` : String(die.bottom);
  const comparison = comparisonShape(step, at, bottom, map[at.row - 1]?.[at.col - 1] ?? 0);
  return {
    grid: { rows, cols, first: 1, numbered: true, compass: true },
    shapes: [
      ...map.flatMap((cells, row) =>
        cells.map((number, col) => numberShape(number, row + 1, col + 1)),
      ),
      ...regionShapes(state.region),
      dieShape(at, die, move?.direction),
      { ...headingShape(step, at, heading), side: heading },
      { ...comparison, side: heading === "south" ? "north" : "south" },
    ],
    focus: at,
    seconds: 1.1,
  };
}
