import type { Builder, Tool } from "../builder";
import { CELLS_TOOL, placesInRow, squareSide } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [CELLS_TOOL];

export const dimensions = ({ size }: Setup) => squareSide(size);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
