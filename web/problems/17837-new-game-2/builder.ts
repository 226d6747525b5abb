import type { Page } from "#layers/17837";
import type { Point } from "../../scene/geometry";
import { atCell, CELLS_TOOL, tapping } from "../builder";
import { dragging } from "../dragging";

const erase = (cell: Point) => atCell("remove", cell);

export const tools: Page["tools"] = [
  CELLS_TOOL,
  { ...tapping("pieces", "piece"), erase },
  { ...dragging("move", "move"), erase },
  tapping("remove", "remove"),
];
