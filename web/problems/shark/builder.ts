import { CELLS_TOOL, placesInRow } from "../../builder/boards";
import { atCell, type Builder, type Dimension, type Tool } from "../../builder/tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

export const tools: Tool[] = [CELLS_TOOL, { id: "shark", tap: (cell) => atCell("start", cell) }];

export function dimensions({ side }: Setup): Dimension[] {
  return [{ name: "N", value: side, set: (value) => ({ action: "resize", values: [value] }) }];
}

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
