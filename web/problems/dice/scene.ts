import type { Frame } from "../../core";
import { type CellPair, type Direction, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import type { Face, Scene, Shape } from "../../scene/shapes";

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

function cellShapes(number: number, row: number, col: number): Shape[] {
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

export function scene({ rows, cols, orders }: Setup, frame: Frame<State>): Scene {
  const { position, die, map } = frame.state;
  const at = toPoint(position);
  const pushed = orders[frame.step - 1];
  const shapes = map.flatMap((numbers, row) =>
    numbers.flatMap((number, col) => cellShapes(number, row, col)),
  );
  shapes.push({ kind: "cube", id: "die", at, faces: die, pushed, during: ROLLING });
  if (pushed && frame.event.id === "ignored") {
    shapes.push({
      kind: "token",
      id: `bump ${frame.step}`,
      look: "burst",
      at: shifted(at, HEADINGS[pushed], 0.62),
      during: [0.1, 0.35],
    });
  } else if (pushed) {
    // The die hides its cell, so the number that passed between them is shown at its foot.
    const text = `${frame.event.id === "copied_to_die" ? "▲" : "▼"}${die.bottom}`;
    const foot = shifted(at, { row: 0.48, col: 0.48 });
    shapes.push({
      kind: "badge",
      id: `copy ${frame.step}`,
      at: foot,
      text,
      color: "ink",
      during: COPYING,
    });
  }
  const grid = { rows, cols, first: 0, numbered: true, compass: true };
  return { grid, shapes, focus: at, seconds: 0.8 };
}
