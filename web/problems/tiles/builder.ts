import { CELLS_TOOL, placesInRow } from "../../builder/boards";
import type { Builder, Dimension, Tool } from "../../builder/tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

export const tools: Tool[] = [CELLS_TOOL];

export function dimensions({ size }: Setup): Dimension[] {
  return [{ name: "N", value: size, set: (value) => ({ action: "resize", values: [value] }) }];
}

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
