import { type CellPair, type Point, toPoint } from "../../scene/geometry";
import type { Replay } from "../../scene/replay";
import type { InputLine } from "../../wasm/core";
import { atCell, type Tool } from "../builder";
import { squareSide } from "../grid-tools";
import type { Setup, State } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

const apple = (cell: Point) => atCell("apple", cell);

export const tools: Tool[] = [
  { id: "steer", steers: true, tap: apple },
  { id: "apples", tap: apple },
];

export const dimensions = ({ size }: Setup) => squareSide(size);

export function placesOf(
  { name, values }: InputLine,
  value: number | null,
  replay: Replay,
): Point[] {
  const [second = 0] = values;
  if (value === null && name === "apple") {
    return [toPoint(values as CellPair)];
  }
  // A turn is where the head is in its second, if the snake lives that long.
  if (value === null && name === "turn" && second > 0 && second < replay.solved.steps) {
    return [toPoint((replay.stateAt(second) as State).body[0])];
  }
  return [];
}
