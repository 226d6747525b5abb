import { CELLS_TOOL, placesInRow, squareSide } from "../../builder/boards";
import type { Builder, Tool } from "../../builder/tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

export const tools: Tool[] = [CELLS_TOOL];

export const dimensions = ({ size }: Setup) => squareSide(size);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
