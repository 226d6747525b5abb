import { type CellPair, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import { drawText, fill, fillOval, type Pen, stroke, strokePath } from "../../scene/pen";
import type { Drawing, TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";
import { BAND_COLS, placeOf } from "./layout";

export const PLATE_COLOR = "wall";
export const WORN_COLOR = "red";

/** How far past its last plate the belt reaches at each end, in cells. */
export const BEND = 0.85;

const SMALLEST_NUMBER_PIXELS = 8;

function line(pen: Pen, color: Color, width: number, ...points: CellPair[]): void {
  strokePath(pen, color, width, points.map(toPoint));
}

function traceBox(pen: Pen, row: number, width: number, height: number): void {
  pen.context.beginPath();
  pen.context.roundRect(-width / 2, row - height / 2, width, height, 0.08);
}

/** A worn-out one is cracked from both edges. */
function paintPlate(pen: Pen, color: Color): void {
  traceBox(pen, 0, 0.92, 0.66);
  fill(pen, "paper");
  stroke(pen, color, color === PLATE_COLOR ? 0.04 : 0.08);
  for (const side of color === WORN_COLOR ? [-1, 1] : []) {
    const crack: CellPair[] = [
      [0.33, 0.2],
      [0.16, 0.32],
      [0.04, 0.22],
      [-0.12, 0.33],
    ];
    line(pen, color, 0.05, ...crack.map(([row, col]): CellPair => [row * side, col * side]));
  }
}

function paintWalker(pen: Pen, color: Color): void {
  line(pen, color, 0.04, [-0.28, 0], [-0.42, 0]);
  fillOval(pen, color, { row: -0.43, col: 0 }, 0.1);
  traceBox(pen, -0.15, 0.52, 0.32);
  fill(pen, color);
  traceBox(pen, 0.19, 0.4, 0.3);
  fill(pen, color);
  for (const side of [-1, 1]) {
    fillOval(pen, "paper", { row: -0.15, col: 0.04 + 0.1 * side }, 0.11);
    line(pen, color, 0.07, [0.1, 0.2 * side], [0.24, 0.3 * side]);
    line(pen, color, 0.09, [0.3, 0.11 * side], [0.44, 0.11 * side], [0.44, 0.11 * side + 0.05]);
  }
}

export const PLATE: TokenLook = { draw: paintPlate, isHollow: true };
export const WALKER: TokenLook = { draw: paintWalker };

export type Track = Drawing<{ length: number }>;

/** The part of the loop from position `first` to `last` and back. Only the belt's ends are closed. */
function paintBand(pen: Pen, first: number, last: number, length: number): void {
  const { context } = pen;
  const [left, right] = [placeOf(first, length), placeOf(last, length)];
  const middle = left.row + 1;
  context.beginPath();
  for (const row of [middle - 1, middle + 1]) {
    context.moveTo(left.col - (first > 1 ? 0.9 : 0), row);
    context.lineTo(right.col + (last < length ? 0.9 : 0), row);
  }
  if (first === 1) {
    context.moveTo(left.col, middle + 1);
    context.ellipse(left.col, middle, BEND, 1, 0, Math.PI / 2, -Math.PI / 2);
  }
  if (last === length) {
    context.moveTo(right.col, middle - 1);
    context.ellipse(right.col, middle, BEND, 1, 0, -Math.PI / 2, Math.PI / 2);
  }
  stroke(pen, "stone", 0.1);
}

/** Where cells are small, only the ends and every fifth position are numbered. */
export const paintTrack: Track["look"] = (pen, { data: { length } }) => {
  for (let first = 1; first <= length; first += BAND_COLS) {
    paintBand(pen, first, Math.min(first + BAND_COLS - 1, length), length);
  }
  const size = Math.max(0.24, SMALLEST_NUMBER_PIXELS * pen.pixel);
  for (let position = 1; position <= 2 * length; position++) {
    const isEnd = position === 1 || position === length;
    if (size < 0.4 || isEnd || position % 5 === 0) {
      const way = position > length ? HEADINGS.north : HEADINGS.south;
      const at = shifted(placeOf(position, length), way, 0.62);
      drawText(pen, String(position), at, { size, color: isEnd ? "ink" : "muted", bold: isEnd });
    }
  }
};
