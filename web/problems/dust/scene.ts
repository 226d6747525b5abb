import type { Frame } from "../../core";
import type { Scene, Shape } from "../../scene/shapes";

export interface Setup {
  rows: number;
  cols: number;
  seconds: number;
  /** The row of its upper cell. */
  purifier: number;
}

export interface State {
  dust: number[][];
  second: number;
  total: number;
  thickest: number;
  swallowed: number;
}

/** The wind runs along the edge of its cells, clear of their numbers. */
const OFF_CENTRE = 0.36;

function windShapes({ cols }: Setup, near: number, far: number): Shape[] {
  const outwards = Math.sign(far - near) * OFF_CENTRE;
  const [inner, outer] = [near + outwards, far - outwards];
  const [left, right] = [1 + OFF_CENTRE, cols - OFF_CENTRE];
  const corners = [
    { row: inner, col: 1.6 },
    { row: inner, col: right },
    { row: outer, col: right },
    { row: outer, col: left },
    { row: near + outwards * 1.6, col: left },
  ];
  return corners.slice(1).map((corner, leg) => ({
    kind: "arrow",
    id: `wind ${near} ${leg}`,
    points: [corners[leg] ?? corner, corner],
    color: "blue",
    during: [0, 0.3],
  }));
}

export function scene(setup: Setup, { state, event }: Frame<State>): Scene {
  const { rows, cols, purifier } = setup;
  const isWindy = event.id === "blew" || event.id === "finished";
  const shapes: Shape[] = [
    {
      kind: "field",
      id: "dust",
      at: { row: 1, col: 1 },
      values: state.dust,
      // Not the thickest itself, or a room that clears evenly would never look it.
      full: 4 ** Math.ceil(Math.log(Math.max(state.thickest, 5)) / Math.log(4)),
      color: "brown",
      strength: 0.62,
      numbered: true,
    },
    ...[purifier, purifier + 1].flatMap((row): Shape[] => [
      { kind: "tile", id: `purifier ${row}`, at: { row, col: 1 }, color: "blue", strength: 1 },
      {
        kind: "label",
        id: `fan ${row}`,
        at: { row, col: 1 },
        text: row === purifier ? "↺" : "↻",
        size: 0.6,
        color: "paper",
        bold: true,
      },
    ]),
    ...(isWindy
      ? [...windShapes(setup, purifier, 1), ...windShapes(setup, purifier + 1, rows)]
      : []),
  ];
  const grid = { rows, cols, first: 1, numbered: true, walled: true };
  return { grid, shapes, focus: { row: purifier, col: 1 }, seconds: 0.9 };
}
