import type { Frame } from "../../core";
import { tilesOn } from "../../scene/cells";
import { type CellPair, type Direction, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import type { Face, Scene, Shape } from "../../scene/shapes";
import { ARROW_SIGNS } from "../../teach/lesson";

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

export function scene({ rows, cols, map }: Setup, { step, state, event }: Frame<State>): Scene {
  const at = toPoint(state.position);
  const numbers = map.flatMap((cells, row) =>
    cells.map(
      (number, col): Shape => ({
        kind: "label",
        id: `number ${row},${col}`,
        at: { row: row + 1, col: col + 1 },
        text: String(number),
        size: 0.42,
        color: "ink",
      }),
    ),
  );
  const pushed = step > 0 ? (event as Move).direction : undefined;
  return {
    grid: { rows, cols, first: 1, numbered: true, compass: true },
    shapes: [
      ...numbers,
      ...tilesOn(state.region, "region", {
        color: "amber",
        strength: 0.35,
        outline: "dashed",
        during: LANDED,
      }),
      { kind: "cube", id: "die", at, faces: state.die, pushed, during: [0, 0.6] },
      {
        kind: "badge",
        id: `heading ${step}`,
        at: shifted(at, HEADINGS[state.heading], 0.58),
        text: ARROW_SIGNS[state.heading],
        color: "ink",
        during: LANDED,
      },
    ],
    focus: at,
    seconds: 1.1,
  };
}
