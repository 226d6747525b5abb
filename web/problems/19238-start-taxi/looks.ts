import { fillPolygon } from "../../scene/looks";
import { fill, fillOval, type Pen, stroke, strokePath } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

function traceBox({ context }: Pen, top: number, width: number, height: number, col = 0): void {
  context.beginPath();
  context.roundRect(col - width / 2, top, width, height, Math.min(0.1, height / 3));
}

/** From the front, so that it suits any direction and its passenger shows in the window. */
function paintCab(pen: Pen, color: Color): void {
  for (const side of [-1, 1]) {
    traceBox(pen, 0.26, 0.16, 0.18, 0.3 * side);
    fill(pen, "ink");
  }
  traceBox(pen, -0.47, 0.28, 0.14);
  fill(pen, "ink");
  traceBox(pen, -0.36, 0.7, 0.5);
  fill(pen, color);
  stroke(pen, "ink", 0.025);
  traceBox(pen, -0.29, 0.56, 0.34);
  fill(pen, "paper");
  traceBox(pen, 0.06, 0.9, 0.28);
  fill(pen, color);
  stroke(pen, "ink", 0.025);
  for (const side of [-1, 1]) {
    fillOval(pen, "paper", { row: 0.2, col: 0.32 * side }, 0.13);
  }
  for (let square = 0; square < 5; square++) {
    pen.context.beginPath();
    pen.context.rect(0.07 * square - 0.175, square % 2 ? 0.2 : 0.13, 0.07, 0.07);
    fill(pen, "ink");
  }
}

/** The number is written on the body. */
function paintPerson(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.roundRect(-0.33, -0.22, 0.66, 0.56, [0.24, 0.24, 0.06, 0.06]);
  context.moveTo(0.17, -0.41);
  context.arc(0, -0.41, 0.17, 0, 2 * Math.PI);
  stroke(pen, "paper", 0.07);
  fill(pen, color);
}

function paintFlag(pen: Pen, color: Color): void {
  fillPolygon(pen, "paper", [
    [-0.28, -0.36],
    [-0.28, 0.46],
    [0, 0.36],
    [0.28, 0.46],
    [0.28, -0.36],
  ]);
  pen.context.closePath();
  stroke(pen, color, 0.08);
  strokePath(pen, color, 0.09, [
    { row: -0.36, col: -0.36 },
    { row: 0.56, col: -0.36 },
  ]);
}

export const CAB: TokenLook = { draw: paintCab };
export const PERSON: TokenLook = { draw: paintPerson };
export const FLAG: TokenLook = { draw: paintFlag, isHollow: true };
