import { type LegendEntry, SWATCH } from "../lesson";
import { dustShape, purifierShapes, windShape } from "./scene";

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
