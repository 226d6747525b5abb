import { type LegendEntry, SWATCH } from "../lesson";
import { bumpShape, fieldOf, lookShape, robotShape } from "./scene";

export const legend: LegendEntry[] = [
  { word: "legend.robot", shapes: [robotShape(SWATCH, "east")] },
  { word: "cell.dirty", shapes: [{ ...fieldOf([[0]], "dirty"), at: SWATCH }] },
  { word: "cell.clean", shapes: [] },
  { word: "cell.wall", shapes: [{ ...fieldOf([[1]], "wall"), at: SWATCH }] },
  { word: "legend.ahead", shapes: [lookShape(SWATCH)] },
  { word: "legend.bump", shapes: [bumpShape(SWATCH)] },
];
