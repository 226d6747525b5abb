import { type CellPair, type Point, toPoint } from "../../scene/geometry";
import type { Replay } from "../../scene/replay";
import type { InputLine } from "../../wasm/core";
import { atCell, type Tool } from "../builder";
import { CELLS_TOOL, placesInRow, sides } from "../grid-tools";
import type { Setup, State } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [
  { id: "roll", steers: true },
  CELLS_TOOL,
  { id: "start", tap: (cell) => atCell("start", cell) },
];

export const dimensions = (setup: Setup) => sides(setup);

export function placesOf(line: InputLine, value: number | null, replay: Replay): Point[] {
  if (line.name === "row") {
    return placesInRow(line, value, 0);
  }
  if (line.name === "orders") {
    return value === null ? [] : [toPoint((replay.stateAt(value + 1) as State).position)];
  }
  return value === null ? [toPoint(line.values.slice(2) as CellPair)] : [];
}
