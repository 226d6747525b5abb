import { type Direction, HEADINGS, type Point, shifted } from "../scene/geometry";
import type { Grid, Shape } from "../scene/shapes";
import { ARROW_SIGNS } from "./lesson";

const LOOK = { color: "blue", during: [0, 0.15] } satisfies Partial<Shape>;

export function tiltBadge(at: Point, way: Direction, move: number): Shape {
  return { ...LOOK, kind: "badge", id: `move ${move}`, at, text: `${move} ${ARROW_SIGNS[way]}` };
}

/** The edge that all pieces slide towards, with the move's number and an arrow on it. */
export function tiltShapes({ rows, cols, first }: Grid, way: Direction, move: number): Shape[] {
  const heading = HEADINGS[way];
  const [ahead, aside] = heading.row ? [rows, cols] : [cols, rows];
  const middle = { row: first + (rows - 1) / 2, col: first + (cols - 1) / 2 };
  const at = shifted(middle, heading, ahead / 2);
  const along = { row: heading.col, col: heading.row };
  const points = [shifted(at, along, -aside / 2), shifted(at, along, aside / 2)];
  return [
    { ...LOOK, kind: "arrow", id: `edge ${way}`, points, bar: true },
    tiltBadge(at, way, move),
  ];
}
