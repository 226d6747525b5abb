import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { tiltBadge } from "../tilt";
import { block, frame, SIZES } from "./scene";

const TILE = { cell: SWATCH_CELL, value: 8 };
const SCALE = [2, 8, 32, 128, 512].map((value, place) =>
  block(`tile ${value}`, { cell: [1, place + 1], value }, 1),
);

export const legend: LegendEntry[] = [
  { word: "legend.scale", cols: SCALE.length, shapes: SCALE },
  {
    word: "cell.chosen",
    shapes: [frame("tile", TILE, SIZES.frame), block("tile", TILE, SIZES.tile)],
  },
  { word: "legend.move", shapes: [tiltBadge(SWATCH, "east", 1)] },
];
