// Where the numbered cells lie: 1 at the bottom left, and the rows running to and fro.
import type { Point } from "../../scene/geometry";

export const SIDE = 10;

/** A mistaken search can start on cell 0, which lies just before the first. */
export function placeOf(cell: number): Point {
  if (cell < 1) {
    return { row: SIDE - 1, col: -0.5 };
  }
  const [rank, file] = [Math.floor((cell - 1) / SIDE), (cell - 1) % SIDE];
  return { row: SIDE - 1 - rank, col: rank % 2 ? SIDE - 1 - file : file };
}

export function cellNumberAt({ row, col }: Point): number {
  const rank = SIDE - 1 - row;
  return rank * SIDE + (rank % 2 ? SIDE - col : col + 1);
}
