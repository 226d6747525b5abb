import type { Frame, Setup } from "#layers/17144";
import type { Point } from "../../scene/geometry";
import { paintAmounts } from "../../scene/paint-field";
import type { Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH } from "../lesson";

/** The wind runs along the edge of its cells, clear of their numbers. */
const OFF_CENTRE = 0.36;

/** The most that an input gives a cell. One scale for every step, so that a colour keeps its meaning. */
const THICKEST = 1000;

const dustShape = (values: number[][]): Shape => ({
  kind: "field",
  id: "dust",
  look: paintAmounts,
  at: { row: 1, col: 1 },
  values,
  full: THICKEST,
});

const windShape = (id: string, points: Point[]): Shape => ({
  kind: "arrow",
  id,
  points,
  color: "blue",
  edged: true,
  during: [0, 0.3],
});

function purifierShapes(row: number, text: "↺" | "↻"): Shape[] {
  const at = { row, col: 1 };
  return [
    { kind: "tile", id: `purifier ${row}`, at, color: "blue", strength: 1 },
    { kind: "label", id: `fan ${row}`, at, text, size: 0.6, color: "paper", bold: true },
  ];
}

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
  // The last leg is drawn first, so that each arrowhead lies over the leg that follows it.
  return corners
    .slice(1)
    .map((corner, leg) => windShape(`wind ${near} ${leg}`, [corners[leg] ?? corner, corner]))
    .reverse();
}

export function scene(setup: Setup, { state, event }: Frame): Scene {
  const { rows, cols, purifier } = setup;
  const isWindy = event.id === "blew" || event.id === "finished";
  const shapes: Shape[] = [
    dustShape(state.dust),
    ...purifierShapes(purifier, "↺"),
    ...purifierShapes(purifier + 1, "↻"),
    ...(isWindy
      ? [...windShapes(setup, purifier, 1), ...windShapes(setup, purifier + 1, rows)]
      : []),
  ];
  const grid = { rows, cols, first: 1, numbered: true, walled: true };
  return { grid, shapes, focus: { row: purifier, col: 1 }, seconds: 0.9 };
}

export const legend: LegendEntry[] = [
  { word: "legend.dust", cols: 4, shapes: [dustShape([[1, 10, 100, 999]])] },
  { word: "cell.purifier", shapes: purifierShapes(SWATCH.row, "↺") },
  {
    word: "legend.wind",
    shapes: [
      windShape("wind", [
        { row: 1, col: 0.65 },
        { row: 1, col: 1.35 },
      ]),
    ],
  },
];
