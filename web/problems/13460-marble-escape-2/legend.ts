import { wallsOn } from "../../scene/cells";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { tiltBadge } from "../tilt";
import { holeShape, marbleShape, rollShape } from "./scene";

const ACROSS = [
  { row: 1, col: 0.65 },
  { row: 1, col: 1.35 },
];

export const legend: LegendEntry[] = [
  { word: "cell.red", shapes: [marbleShape("red", SWATCH)] },
  { word: "cell.blue", shapes: [marbleShape("blue", SWATCH)] },
  { word: "cell.hole", shapes: [holeShape(SWATCH)] },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
  { word: "legend.tried", shapes: [rollShape("roll", "red", ACROSS, "queued")] },
  { word: "legend.fails", shapes: [rollShape("roll", "blue", ACROSS, "blue_drops")] },
  { word: "legend.tilt", shapes: [tiltBadge(SWATCH, "east", 1)] },
];
