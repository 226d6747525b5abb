import type { Builder, Tool } from "../builder";
import { CELLS_TOOL, lengthOfRun, placesInRow, sides } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [{ ...CELLS_TOOL, erase: undefined }];

export const dimensions = (setup: Setup) => [...sides(setup), lengthOfRun("K", setup.moves)];

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
