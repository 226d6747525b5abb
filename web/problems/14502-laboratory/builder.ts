import type { Builder, Tool } from "../builder";
import { placesInRow, sides, toggling } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [toggling("walls", 1), toggling("viruses", 2)];

export const dimensions = (setup: Setup) => sides(setup);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
