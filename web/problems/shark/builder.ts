import { CELLS_TOOL, placesInRow, squareSide } from "../../builder/boards";
import { atCell, type Builder, type Tool } from "../../builder/tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

export const tools: Tool[] = [CELLS_TOOL, { id: "shark", tap: (cell) => atCell("start", cell) }];

export const dimensions = ({ side }: Setup) => squareSide(side);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
