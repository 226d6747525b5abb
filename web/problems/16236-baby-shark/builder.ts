import { atCell, type Builder, type Tool } from "../builder";
import { CELLS_TOOL, placesInRow, squareSide } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [CELLS_TOOL, { id: "shark", tap: (cell) => atCell("start", cell) }];

export const dimensions = ({ side }: Setup) => squareSide(side);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
