import { atCell, type Builder, type Tool } from "../builder";
import { lengthOfRun, placesInRow, sides } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [
  {
    id: "dust",
    tap: (cell) => atCell("add", cell),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  { id: "purifier", tap: (cell) => atCell("purifier", cell) },
];

export const dimensions = (setup: Setup) => [
  ...sides(setup, "RC"),
  lengthOfRun("T", setup.seconds),
];

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
