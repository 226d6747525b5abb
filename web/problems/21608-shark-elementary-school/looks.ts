import { fill, fillOval, type Pen, stroke, strokePath } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

/** The number goes on the shirt. */
function paintPupil(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.roundRect(-0.42, -0.24, 0.84, 0.52, [0.2, 0.2, 0.06, 0.06]);
  fill(pen, color);
  fillOval(pen, "paper", { row: -0.39, col: 0 }, 0.38);
  fillOval(pen, color, { row: -0.39, col: 0 }, 0.32);
  for (const side of [-1, 1]) {
    fillOval(pen, "paper", { row: -0.4, col: 0.06 * side }, 0.055);
  }
}

function paintDesk(pen: Pen, color: Color): void {
  for (const side of [-1, 1]) {
    strokePath(pen, color, 0.04, [
      { row: 0.3, col: 0.3 * side },
      { row: 0.42, col: 0.3 * side },
    ]);
  }
  pen.context.beginPath();
  pen.context.roundRect(-0.39, 0.25, 0.78, 0.08, 0.03);
  fill(pen, color);
}

function paintHeart(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.moveTo(0, 0.45);
  context.bezierCurveTo(-0.85, -0.1, -0.35, -0.72, 0, -0.24);
  context.bezierCurveTo(0.35, -0.72, 0.85, -0.1, 0, 0.45);
  stroke(pen, "paper", 0.16);
  fill(pen, color);
}

export const PUPIL: TokenLook = { draw: paintPupil };
export const DESK: TokenLook = { draw: paintDesk };
export const HEART: TokenLook = { draw: paintHeart };
