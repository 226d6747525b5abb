// How a problem's board is edited. It only names gestures: the core decides what each one does.

import type { Point } from "../scene/geometry";
import type { Edit } from "../wasm/core";

/** Its phrases are "tool.ID" and "tool.ID.hint". */
export interface Tool {
  id: string;
  /** The arrow keys steer, and do not move a cursor. */
  steers?: boolean;
  tap?(cell: Point): Edit;
  drag?(from: Point, to: Point): Edit;
  erase?(cell: Point): Edit;
  type?(cell: Point, digit: number): Edit;
}

export interface Dimension {
  /** Its letter in the statement. */
  name: string;
  value: number;
  /** Between its values, if more than 1. */
  step?: number;
  set(value: number): Edit;
}

export function atCell(action: string, { row, col }: Point, ...more: number[]): Edit {
  return { action, values: [row, col, ...more] };
}

export const CELLS_TOOL: Tool = {
  id: "cells",
  tap: (cell) => atCell("count_up", cell),
  type: (cell, digit) => atCell("set", cell, digit),
  erase: (cell) => atCell("set", cell, 0),
};

/** A tool whose tap is the edit `action` on the cell. */
export function tapping(id: string, action: string, ...more: number[]): Tool {
  return { id, tap: (cell) => atCell(action, cell, ...more) };
}

/** A tool that puts `value` on a cell, or takes it off again. */
export const toggling = (id: string, value: number): Tool => tapping(id, "toggle", value);
