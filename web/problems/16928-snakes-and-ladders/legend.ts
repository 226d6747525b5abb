import { PAWN } from "../../scene/looks";
import { type LegendEntry, SWATCH } from "../lesson";
import { distanceLabel, searchingShape, tryShape, visitedShape } from "./scene";

const LINK = {
  kind: "link",
  id: "jump",
  from: { row: 1.1, col: 0.85 },
  to: { row: 0.9, col: 2.35 },
} as const;

export const legend: LegendEntry[] = [
  { word: "mark.ladder", cols: 2, shapes: [{ ...LINK, look: "ladder" }] },
  { word: "mark.snake", cols: 2, shapes: [{ ...LINK, look: "snake" }] },
  { word: "cell.piece", shapes: [{ kind: "token", id: "piece", look: PAWN, at: SWATCH }] },
  { word: "legend.distance", shapes: [visitedShape(SWATCH, 2, false), distanceLabel(SWATCH, 2)] },
  { word: "cell.queued", shapes: [visitedShape(SWATCH, 2, true)] },
  { word: "legend.searching", shapes: [searchingShape(SWATCH)] },
  { word: "legend.new", shapes: [{ ...tryShape("try", SWATCH, 3, true), small: false }] },
  { word: "legend.seen", shapes: [{ ...tryShape("try", SWATCH, 3, false), small: false }] },
];
