// The editing that every problem with a grid of numbers shares. core/base/board.c makes the edits.

import type { Point } from "../scene/geometry";
import type { InputLine } from "../wasm/core";
import type { Dimension } from "./builder";

export { CELLS_TOOL, toggling } from "./builder";

export function sides({ rows, cols }: { rows: number; cols: number }, letters = "NM"): Dimension[] {
  const resize = (...values: number[]) => ({ action: "resize", values });
  return [
    { name: letters.charAt(0), value: rows, set: (value) => resize(value, cols) },
    { name: letters.charAt(1), value: cols, set: (value) => resize(rows, value) },
  ];
}

export function squareSide(side: number): Dimension[] {
  return [{ name: "N", value: side, set: (value) => ({ action: "resize", values: [value] }) }];
}

/** The cells of one of the grid's lines, or of one value on it. */
export function placesInRow(line: InputLine, value: number | null, first: number): Point[] {
  const cells =
    line.name === "row" ? line.values.map((_, col) => ({ row: line.item, col: first + col })) : [];
  return value === null ? cells : cells.slice(value, value + 1);
}

export function lengthOfRun(name: string, value: number): Dimension {
  return { name, value, set: (length) => ({ action: "length", values: [length] }) };
}
