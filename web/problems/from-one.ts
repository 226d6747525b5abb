// For a board that shows no numbers beside its rows and columns, and so counts them from 0, while
// its input counts them from 1.
import type { Point } from "../scene/geometry";
import type { Tool } from "./builder";
import { rowAndColumn } from "./default-editor";

const fromOne = ({ row, col }: Point): Point => ({ row: row + 1, col: col + 1 });

export const nameFromOne = (cell: Point): string => rowAndColumn(fromOne(cell));

/** The same tool, whose edits name cells as the input does. */
export function countingFromOne({ tap, drag, erase, type, ...rest }: Tool): Tool {
  return {
    ...rest,
    tap: tap && ((cell) => tap(fromOne(cell))),
    drag: drag && ((from, to) => drag(fromOne(from), fromOne(to))),
    erase: erase && ((cell) => erase(fromOne(cell))),
    type: type && ((cell, digit) => type(fromOne(cell), digit)),
  };
}
