import { BLOCK } from "../../scene/looks";
import { type LegendEntry, SWATCH } from "../lesson";
import { contactShapes, toothOf } from "./scene";

const TOOTH = { kind: "token", id: "tooth", look: BLOCK, at: SWATCH } as const;

export const legend: LegendEntry[] = [
  { word: "cell.pole0", shapes: [{ ...TOOTH, ...toothOf(0) }] },
  { word: "cell.pole1", shapes: [{ ...TOOTH, ...toothOf(1) }] },
  { word: "legend.passes", shapes: contactShapes("contact", SWATCH, SWATCH, true) },
  { word: "legend.stops", shapes: contactShapes("contact", SWATCH, SWATCH, false) },
  {
    word: "legend.points",
    shapes: [
      { kind: "label", id: "points", at: SWATCH, text: "+4", size: 0.5, color: "ink", bold: true },
    ],
  },
];
