import { CENTRE, fillPolygon } from "../../scene/looks";
import { fill, fillOval, type Pen, stroke, tracePath } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

/** Smaller cells are many, and their flames would be slow to draw. */
const SMALLEST_FLAME_PIXELS = 18;

/** Three tongues of flame trail behind it, and a point shows the way ahead. */
function paintFireball(pen: Pen, color: Color): void {
  const { context } = pen;
  if (pen.pixel * SMALLEST_FLAME_PIXELS <= 1) {
    context.beginPath();
    context.arc(0, 0, 0.45, -1.9, 1.9);
    context.quadraticCurveTo(-0.4, 0.36, -0.68, 0.36);
    context.quadraticCurveTo(-0.54, 0.28, -0.5, 0.16);
    context.quadraticCurveTo(-0.7, 0.14, -0.88, 0);
    context.quadraticCurveTo(-0.7, -0.14, -0.5, -0.16);
    context.quadraticCurveTo(-0.54, -0.28, -0.68, -0.36);
    context.quadraticCurveTo(-0.4, -0.36, -0.15, -0.43);
    fill(pen, color === "blue" ? "sky" : "amber");
    fillPolygon(pen, color, [
      [-0.17, 0.49],
      [0, 0.7],
      [0.17, 0.49],
    ]);
  }
  fillOval(pen, color, CENTRE, 0.8);
}

function paintBlaze(pen: Pen, color: Color): void {
  const tongues = Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, index % 2 ? 0.39 : 0.54];
    return { row: reach * Math.sin(angle), col: reach * Math.cos(angle) };
  });
  tracePath(pen, tongues);
  fill(pen, "amber");
  fillOval(pen, color, CENTRE, 0.74);
}

function paintSmoke(pen: Pen, color: Color): void {
  for (let puff = 0; puff < 6; puff++) {
    const angle = (puff * Math.PI) / 3;
    fillOval(pen, color, { row: 0.26 * Math.sin(angle), col: 0.26 * Math.cos(angle) }, 0.38);
  }
  fillOval(pen, color, CENTRE, 0.5);
}

function paintTag(pen: Pen): void {
  pen.context.beginPath();
  pen.context.roundRect(-0.48, -0.26, 0.96, 0.52, 0.26);
  fill(pen, "paper");
  stroke(pen, "stone", 0.03);
}

export const FIREBALL: TokenLook = { draw: paintFireball };
export const BLAZE: TokenLook = { draw: paintBlaze };
export const SMOKE: TokenLook = { draw: paintSmoke };
export const TAG: TokenLook = { draw: paintTag, isHollow: true };
