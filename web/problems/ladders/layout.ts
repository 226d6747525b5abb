// Where the numbered cells lie: 1 at the bottom left, and the rows running to and fro.
import type { Point } from "../../scene/geometry";

export const SIDE = 10;

export function placeOf(cell: number): Point {
  const [rank, file] = [Math.floor((cell - 1) / SIDE), (cell - 1) % SIDE];
  return { row: SIDE - 1 - rank, col: rank % 2 ? SIDE - 1 - file : file };
}

export function cellNumberAt({ row, col }: Point): number {
  const rank = SIDE - 1 - row;
  return rank * SIDE + (rank % 2 ? SIDE - col : col + 1);
}
