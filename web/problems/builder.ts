// How a problem's board is edited. It only names gestures: the core decides what each one does.

import type { Point } from "../scene/geometry";
import type { Replay } from "../scene/replay";
import type { Edit, InputLine } from "../wasm/core";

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
  set(value: number): Edit;
}

/** What a problem's builder.ts exports. */
export interface Builder {
  tools: [Tool, ...Tool[]];
  dimensions(setup: unknown): Dimension[];
  /** The cell as the statement would name it. */
  nameOf(cell: Point): string;
  /** The cells of a whole line of the input, or of one of its values if that has its own. */
  placesOf(line: InputLine, value: number | null, replay: Replay): Point[];
}

export function rowAndColumn({ row, col }: Point): string {
  return `(${row}, ${col})`;
}

export function atCell(action: string, { row, col }: Point, ...more: number[]): Edit {
  return { action, values: [row, col, ...more] };
}
