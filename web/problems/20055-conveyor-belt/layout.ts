// Where each position is drawn. A long belt is cut into bands, one below another, like lines of text.
import type { Point } from "../../scene/geometry";
import type { Grid } from "../../scene/shapes";

export const BAND_COLS = 20;

/** Robots, the top row, the positions' numbers and the underside. */
const BAND_ROWS = 4;
const [TOP_ROW, UNDER_ROW] = [2, 4];

/** A column is kept free at each end, for the plates that go round. */
export const gridFor = (length: number): Grid => ({
  rows: BAND_ROWS * Math.ceil(length / BAND_COLS),
  cols: Math.min(length, BAND_COLS) + 2,
  first: 1,
  blank: true,
});

export function placeOf(position: number, length: number): Point {
  const isUnder = position > length;
  const before = isUnder ? 2 * length - position : position - 1;
  return {
    row: BAND_ROWS * Math.floor(before / BAND_COLS) + (isUnder ? UNDER_ROW : TOP_ROW),
    col: (before % BAND_COLS) + 2,
  };
}

/** The cell as if the belt were drawn whole: row 1 on top, row 2 under it, and column 0 for none. */
export function uncut({ row, col }: Point): Point {
  const band = Math.floor((row - 1) / BAND_ROWS);
  const isInBand = col > 1 && col <= BAND_COLS + 1;
  return { row: row % BAND_ROWS === 0 ? 2 : 1, col: isInBand ? band * BAND_COLS + col - 1 : 0 };
}

export function positionAt(cell: Point, length: number): number | undefined {
  const { row, col } = uncut(cell);
  if (col < 1 || col > length) {
    return undefined;
  }
  return row === 1 ? col : 2 * length + 1 - col;
}
