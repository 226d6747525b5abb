import type { Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { choiceShapes, fishShape, sharkShape, spreadShapes } from "./scene";

const HERE = [{ cell: SWATCH_CELL, distance: 2 }];

/** A mark in the corner of a cell is too small to read on a swatch. */
const enlarged = (shape: Shape): Shape =>
  shape.kind === "label" ? { ...shape, at: SWATCH, size: 0.45 } : shape;

export const legend: LegendEntry[] = [
  { word: "legend.shark", shapes: [sharkShape(SWATCH, 4)] },
  { word: "legend.smaller", shapes: [fishShape({ cell: SWATCH_CELL, size: 3, kind: "smaller" })] },
  { word: "legend.equal", shapes: [fishShape({ cell: SWATCH_CELL, size: 4, kind: "equal" })] },
  { word: "legend.larger", shapes: [fishShape({ cell: SWATCH_CELL, size: 5, kind: "larger" })] },
  {
    word: "legend.distance",
    shapes: spreadShapes({ reached: HERE, blocking: [] }, 2).map(enlarged),
  },
  {
    word: "legend.blocked",
    shapes: spreadShapes({ reached: [], blocking: HERE }, 2).map(enlarged),
  },
  { word: "legend.nearest", shapes: choiceShapes({ nearest: [SWATCH_CELL], path: [] }) },
  { word: "cell.chosen", shapes: choiceShapes({ nearest: [SWATCH_CELL], path: [SWATCH_CELL] }) },
];
