import { type CellPair, toPoint } from "../../scene/geometry";
import { atCell, type Builder, type Tool } from "../builder";
import { placesInRow, sides, toggling } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [
  toggling("walls", 1),
  { id: "robot", tap: (cell) => atCell("start", cell) },
];

export const dimensions = (setup: Setup) => sides(setup);

export const placesOf: Builder["placesOf"] = (line, value) =>
  line.name === "robot" && value === null
    ? [toPoint(line.values as CellPair)]
    : placesInRow(line, value, 0);
