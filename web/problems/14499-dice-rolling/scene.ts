import {
  type CellPair,
  type Direction,
  HEADINGS,
  type Point,
  shifted,
  toPoint,
} from "../../scene/geometry";
import { BURST } from "../../scene/looks";
import type { Badge, Face, Scene, Shape } from "../../scene/shapes";
import type { Frame } from "../../wasm/core";

export interface Setup {
  rows: number;
  cols: number;
  codes: Record<Direction, number>;
  orders: Direction[];
}

export interface State {
  position: CellPair;
  die: Record<Face, number>;
  map: number[][];
  printed: number;
}

/** The die lands first, and numbers are copied after. */
const ROLLING: [number, number] = [0, 0.7];
const COPYING: [number, number] = [0.7, 0.9];

export function cellShapes(number: number, row: number, col: number): Shape[] {
  const at = { row, col };
  const label: Shape = {
    kind: "label",
    id: `${number} on ${row},${col}`,
    at,
    text: String(number),
    size: 0.42,
    color: number ? "ink" : "muted",
    during: COPYING,
  };
  const id = `filled ${row},${col}`;
  return number
    ? [label, { kind: "tile", id, at, color: "amber", strength: 0.3, during: COPYING }]
    : [label];
}

const COPY_SIGNS: Record<string, string> = { copied_to_die: "▲", copied_to_cell: "▼" };

export const dieShape = (at: Point, faces: State["die"], pushed?: Direction): Shape => ({
  kind: "cube",
  id: "die",
  at,
  faces,
  pushed,
  during: ROLLING,
});

/** What the die hides: its bottom face, and the number of its cell. */
export const hiddenShape = (step: number, at: Point, bottom: string, cell: number): Badge => ({
  kind: "badge",
  id: `hidden ${step}`,
  at,
  side: "south",
  text: bottom,
  tail: String(cell),
  color: "cubeTop",
  during: COPYING,
});

export const bumpShape = (step: number, at: Point): Shape => ({
  kind: "token",
  id: `bump ${step}`,
  look: BURST,
  at,
  during: [0.1, 0.35],
});

export function scene({ rows, cols, orders }: Setup, frame: Frame<State>): Scene {
  const { position, die, map } = frame.state;
  const at = toPoint(position);
  const pushed = orders[frame.step - 1];
  const shapes = map.flatMap((numbers, row) =>
    numbers.flatMap((number, col) => cellShapes(number, row, col)),
  );
  shapes.push(dieShape(at, die, pushed));
  if (pushed && frame.event.id === "ignored") {
    shapes.push(bumpShape(frame.step, shifted(at, HEADINGS[pushed], 0.62)));
  }
  const text = `${COPY_SIGNS[frame.event.id] ?? ""}${die.bottom}`;
  shapes.push(hiddenShape(frame.step, at, text, map[at.row]?.[at.col] ?? 0));
  const grid = { rows, cols, first: 0, numbered: true, compass: true };
  return { grid, shapes, focus: at, seconds: 0.8 };
}
