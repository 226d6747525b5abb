import { fill, type Pen, stroke } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

function paintCloud(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.arc(-0.31, 0.08, 0.17, 0.5 * Math.PI, 1.5 * Math.PI);
  context.arc(-0.08, -0.08, 0.23, Math.PI, 1.85 * Math.PI);
  context.arc(0.2, -0.04, 0.15, 1.35 * Math.PI, 1.95 * Math.PI);
  context.arc(0.34, 0.1, 0.15, 1.5 * Math.PI, 0.5 * Math.PI);
  context.closePath();
  stroke(pen, "paper", 0.08);
  fill(pen, color);
}

export function paintDrop(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.moveTo(0, -0.5);
  context.arc(0, 0.16, 0.32, -0.16 * Math.PI, 1.16 * Math.PI);
  fill(pen, color);
}

/** A cloud that may not form: it is struck out. */
export function paintNoCloud(pen: Pen): void {
  const { context } = pen;
  paintCloud(pen, "paper");
  stroke(pen, "muted", 0.06);
  context.beginPath();
  context.moveTo(-0.34, 0.36);
  context.lineTo(0.34, -0.36);
  stroke(pen, "red", 0.11);
}

function paintCross(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  for (const side of [-0.3, 0.3]) {
    context.moveTo(-0.3, side);
    context.lineTo(0.3, -side);
  }
  stroke(pen, "paper", 0.36);
  stroke(pen, color, 0.2);
}

export const CLOUD: TokenLook = { draw: paintCloud };
export const DROP: TokenLook = { draw: paintDrop };
export const CROSS: TokenLook = { draw: paintCross };
