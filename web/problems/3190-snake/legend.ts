import { BURST } from "../../scene/looks";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { appleShape, leftShape } from "./scene";

export const legend: LegendEntry[] = [
  {
    word: "legend.snake",
    cols: 2,
    shapes: [
      {
        kind: "trail",
        id: "snake",
        cells: [{ row: 1, col: 2 }, SWATCH],
        facing: "east",
        crashed: false,
      },
    ],
  },
  { word: "cell.apple", shapes: [appleShape(SWATCH_CELL)] },
  { word: "legend.left", shapes: [leftShape(SWATCH_CELL)] },
  { word: "mark.crash", shapes: [{ kind: "token", id: "crash", look: BURST, at: SWATCH }] },
];
