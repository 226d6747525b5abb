import { placesInRow, sides, toggling } from "../../builder/boards";
import { atCell, type Builder, type Tool } from "../../builder/tools";
import { type CellPair, toPoint } from "../../scene/geometry";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

export const tools: Tool[] = [
  toggling("walls", 1),
  { id: "robot", tap: (cell) => atCell("start", cell) },
];

export const dimensions = (setup: Setup) => sides(setup);

export const placesOf: Builder["placesOf"] = (line, value) =>
  line.name === "robot" && value === null
    ? [toPoint(line.values as CellPair)]
    : placesInRow(line, value, 0);
