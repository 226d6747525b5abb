import { atCell, type Dimension, type Tool } from "../../builder/tools";
import type { InputLine } from "../../core";
import type { Replay } from "../../replay";
import { type CellPair, type Point, toPoint } from "../../scene/geometry";
import type { Setup, State } from "./scene";

export { rowAndColumn as nameOf } from "../../builder/tools";

const countUp = (cell: Point) => atCell("count_up", cell);

export const tools: Tool[] = [
  { id: "roll", steers: true },
  {
    id: "cells",
    tap: countUp,
    type: (cell, digit) => atCell("set", cell, digit),
    erase: (cell) => atCell("set", cell, 0),
  },
  { id: "start", tap: (cell) => atCell("start", cell) },
];

export function dimensions({ rows, cols }: Setup): Dimension[] {
  return [
    { name: "N", value: rows, set: (value) => ({ action: "resize", values: [value, cols] }) },
    { name: "M", value: cols, set: (value) => ({ action: "resize", values: [rows, value] }) },
  ];
}

export function placesOf(line: InputLine, value: number | null, replay: Replay): Point[] {
  if (line.name === "row") {
    const cells = line.values.map((_, col) => ({ row: line.item, col }));
    return value === null ? cells : cells.slice(value, value + 1);
  }
  if (line.name === "orders") {
    return value === null ? [] : [toPoint((replay.stateAt(value + 1) as State).position)];
  }
  return value === null ? [toPoint(line.values.slice(2) as CellPair)] : [];
}
