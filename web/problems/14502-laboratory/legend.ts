import { wallsOn } from "../../scene/cells";
import { type LegendEntry, SWATCH_CELL } from "../lesson";
import { builtShapes, infectedShapes, safeShapes, sourceShapes } from "./scene";

export const legend: LegendEntry[] = [
  { word: "cell.source", shapes: sourceShapes([SWATCH_CELL]) },
  { word: "cell.infected", shapes: infectedShapes([SWATCH_CELL], false) },
  { word: "cell.safe", shapes: safeShapes([SWATCH_CELL]) },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
  { word: "cell.built", shapes: builtShapes([SWATCH_CELL]) },
];
