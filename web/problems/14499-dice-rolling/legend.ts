import { type LegendEntry, SWATCH } from "../lesson";
import { bumpShape, cellShapes, dieShape, hiddenShape } from "./scene";

const FACES = { top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6 };

export const legend: LegendEntry[] = [
  { word: "legend.die", shapes: [dieShape(SWATCH, FACES)] },
  { word: "legend.filled", shapes: cellShapes(7, SWATCH.row, SWATCH.col) },
  {
    word: "legend.hidden",
    cols: 2,
    shapes: [{ ...hiddenShape(0, { row: 1, col: 1.5 }, "6", 0), side: undefined }],
  },
  { word: "mark.ignored", shapes: [bumpShape(0, SWATCH)] },
];
