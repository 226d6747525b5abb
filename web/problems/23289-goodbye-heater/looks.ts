// Heaters and watched cells have a temperature too, so their looks leave the middle of the cell free.
import { fillPolygon } from "../../scene/looks";
import { fill, type Pen, stroke, tracePath } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

/** A pale edge keeps a line clear of any temperature's colour. */
export function strokeEdged(pen: Pen, color: Color, width: number): void {
  stroke(pen, "paper", width + 0.04);
  stroke(pen, color, width);
}

/** A casing with vents at the back, and a nozzle that points where it blows. */
function paintHeater(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.roundRect(-0.39, -0.36, 0.7, 0.72, 0.1);
  for (const row of [-0.18, -0.06, 0.06, 0.18]) {
    context.moveTo(-0.39, row);
    context.lineTo(-0.32, row);
  }
  strokeEdged(pen, color, 0.055);
  fillPolygon(pen, color, [
    [-0.27, 0.3],
    [0, 0.52],
    [0.27, 0.3],
  ]);
  stroke(pen, "paper", 0.025);
}

/** The corners of a viewfinder. */
function paintWatched(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  for (const row of [-1, 1]) {
    for (const col of [-1, 1]) {
      context.moveTo(0.38 * col, 0.18 * row);
      context.lineTo(0.38 * col, 0.38 * row);
      context.lineTo(0.18 * col, 0.38 * row);
    }
  }
  strokeEdged(pen, color, 0.07);
}

function paintTag(pen: Pen, color: Color): void {
  pen.context.beginPath();
  pen.context.roundRect(-0.43, -0.24, 0.86, 0.48, 0.2);
  stroke(pen, "paper", 0.08);
  fill(pen, color);
}

function paintTick(pen: Pen, color: Color): void {
  tracePath(pen, [
    { row: 0, col: -0.3 },
    { row: 0.24, col: -0.08 },
    { row: -0.26, col: 0.32 },
  ]);
  stroke(pen, "paper", 0.34);
  stroke(pen, color, 0.18);
}

export const HEATER: TokenLook = { draw: paintHeater };
export const WATCHED: TokenLook = { draw: paintWatched };
export const TAG: TokenLook = { draw: paintTag };
export const TICK: TokenLook = { draw: paintTick };
