import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { comparisonShape, dieShape, headingShape, numberShape, regionShapes } from "./scene";

const FACES = { top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6 };

export const legend: LegendEntry[] = [
  { word: "legend.die", shapes: [dieShape(SWATCH, FACES)] },
  { word: "legend.heading", shapes: [headingShape(0, SWATCH, "east")] },
  {
    word: "cell.region",
    shapes: [...regionShapes([SWATCH_CELL]), numberShape(4, SWATCH.row, SWATCH.col)],
  },
  {
    word: "legend.comparison",
    cols: 2,
    shapes: [comparisonShape(0, { row: 1, col: 1.5 }, "6 >", 4)],
  },
];
