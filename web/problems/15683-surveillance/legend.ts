import { wallsOn } from "../../scene/cells";
import { type LegendEntry, SWATCH_CELL } from "../lesson";
import { beamShapes, blindShapes, type Camera, cameraShapes } from "./scene";

const LIT: Camera = { cell: SWATCH_CELL, type: 1, looks: { east: 1 } };

export const legend: LegendEntry[] = [
  { word: "legend.lit", cols: 2, shapes: [...beamShapes(LIT), ...cameraShapes(LIT)] },
  { word: "legend.unlit", shapes: cameraShapes({ cell: SWATCH_CELL, type: 2, looks: {} }) },
  { word: "cell.blind", shapes: blindShapes([SWATCH_CELL]) },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
];
