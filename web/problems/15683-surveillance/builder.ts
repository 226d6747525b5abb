import type { Builder, Tool } from "../builder";
import { CELLS_TOOL, placesInRow, sides, toggling } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [CELLS_TOOL, toggling("walls", 6)];

export const dimensions = (setup: Setup) => sides(setup);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
