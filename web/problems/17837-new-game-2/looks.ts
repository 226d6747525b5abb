import { CENTRE, fillPolygon } from "../../scene/looks";
import { fill, type Pen, placed, stroke } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

/** A disc's number is on its origin and its arrow beside that. All are in units of its size. */
export const DISC_HEIGHT = 0.56;
export const ARROW_OFFSET = 0.52;
export const DISC_MIDDLE = 0.22;
const DISC_WIDTH = 1.24;

/** Seen from the side, so that a stack shows its order. */
function paintDisc(pen: Pen, color: Color): void {
  const left = DISC_MIDDLE - DISC_WIDTH / 2;
  pen.context.beginPath();
  pen.context.roundRect(left, -DISC_HEIGHT / 2, DISC_WIDTH, DISC_HEIGHT, 0.18);
  fill(pen, color);
  stroke(pen, "paper", 0.04);
}

function paintPointer(pen: Pen, color: Color): void {
  fillPolygon(pen, color, [
    [0, 0.22],
    [-0.18, 0],
    [-0.06, 0],
    [-0.06, -0.2],
    [0.06, -0.2],
    [0.06, 0],
    [0.18, 0],
  ]);
}

function tint(pen: Pen, color: Color): void {
  const { context } = pen;
  context.globalAlpha *= 0.3;
  context.beginPath();
  context.rect(-0.5, -0.5, 1, 1);
  fill(pen, color);
}

/** Its two arrows tell it from blue without colour. */
function paintRedCell(pen: Pen, color: Color): void {
  placed(pen, CENTRE, 0, 1, () => tint(pen, color));
  for (const side of [-1, 1]) {
    const at = { row: -0.32, col: -0.29 + 0.08 * side };
    placed(pen, at, (side * Math.PI) / 2, 0.52, () => paintPointer(pen, color));
  }
}

function paintBlueCell(pen: Pen, color: Color): void {
  const { context } = pen;
  tint(pen, color);
  context.beginPath();
  for (const reach of [0.3, 0.62, 0.94]) {
    for (const side of reach < 0.9 ? [-1, 1] : [1]) {
      context.moveTo(0.47 * side, (0.47 - reach) * side);
      context.lineTo((0.47 - reach) * side, 0.47 * side);
    }
  }
  stroke(pen, color, 0.06);
}

export const DISC: TokenLook = { draw: paintDisc };
export const POINTER: TokenLook = { draw: paintPointer };
export const RED_CELL: TokenLook = { draw: paintRedCell };
export const BLUE_CELL: TokenLook = { draw: paintBlueCell };
