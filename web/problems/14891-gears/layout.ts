// Each gear fills three cells by three, so that its eight teeth lie on the cells round its hub.
import { type CellPair, type Point, samePoint, shifted, toPoint } from "../../scene/geometry";

export const GRID = { rows: 5, cols: 12, first: 0, blank: true };

/** Clockwise from the top. */
const AROUND: CellPair[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** Gears count from 1. */
export const hubOf = (gear: number): Point => ({ row: 2, col: 3 * gear - 2 });

export const teethOf = (gear: number): Point[] =>
  AROUND.map((offset) => shifted(hubOf(gear), toPoint(offset)));

export const gearAt = ({ col }: Point): number => Math.floor(col / 3) + 1;

/** -1 where there is no tooth. */
export const placeAt = (cell: Point): number =>
  teethOf(gearAt(cell)).findIndex((tooth) => samePoint(tooth, cell));
