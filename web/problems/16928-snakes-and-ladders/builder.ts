import type { Point } from "../../scene/geometry";
import type { Edit, InputLine } from "../../wasm/core";
import type { Dimension, Tool } from "../builder";
import { cellNumberAt, placeOf } from "./layout";

const remove = (cell: Point): Edit => ({ action: "remove", values: [cellNumberAt(cell)] });

export const tools: Tool[] = [
  {
    id: "draw",
    drag: (from, to) => ({ action: "drag", values: [from, to].map(cellNumberAt) }),
    erase: remove,
  },
  { id: "erase", tap: remove, erase: remove },
];

export function dimensions(): Dimension[] {
  return [];
}

export function nameOf(cell: Point): string {
  return String(cellNumberAt(cell));
}

export function placesOf({ name, values }: InputLine, value: number | null): Point[] {
  return name === "counts" || value !== null ? [] : values.map(placeOf);
}
