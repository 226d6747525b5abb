import { shifted } from "../../scene/geometry";
import { BLOCK } from "../../scene/looks";
import { drawText, isWanted, type Pen, stroke } from "../../scene/pen";
import { type Piece, poseOf } from "../../scene/pieces";
import type { Drawing, TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

/** Its opacity shows how much it holds, so its number is drawn apart, in full ink. */
export type IceCube = Piece & { amount: number; lost: number };
export type Amounts = Drawing<IceCube[]>;

/** The least size of a cell, in pixels, for each detail. */
const [AMOUNT_PIXELS, FACET_PIXELS, LOSS_PIXELS] = [15, 22, 30];

/** The part of a step after which a melting cell shows its new amount. */
const MELTED = 0.6;

/** Its facets look the same after a quarter turn. */
function paintIce(pen: Pen, color: Color): void {
  const { context } = pen;
  BLOCK.draw(pen, color);
  if (pen.pixel * FACET_PIXELS > 1) {
    return;
  }
  context.beginPath();
  context.rect(-0.33, -0.33, 0.66, 0.66);
  for (let corner = 0; corner < 4; corner++) {
    context.moveTo(0.33, 0.33);
    context.lineTo(0.42, 0.42);
    context.rotate(Math.PI / 2);
  }
  stroke(pen, "paper", 0.03);
}

export const ICE: TokenLook = { draw: paintIce };

export const paintIceAmounts: Amounts["look"] = (pen, { data }, _, progress) => {
  if (pen.pixel * AMOUNT_PIXELS > 1) {
    return;
  }
  const isMelted = progress >= MELTED;
  for (const cube of data) {
    const { at, size = 1 } = poseOf(cube, progress);
    if (!isWanted(pen, at)) {
      continue;
    }
    const amount = cube.amount + (isMelted ? 0 : cube.lost);
    const text = String(amount);
    const height = Math.min(Math.max(0.38, 10 * pen.pixel), 1.1 / text.length);
    const style = { size: height * (cube.lost ? 1 : size), bold: amount > 0 };
    drawText(pen, text, at, { ...style, color: amount > 0 ? "ink" : "muted" });
    if (cube.lost && isMelted && pen.pixel * LOSS_PIXELS <= 1) {
      const corner = shifted(at, { row: 0.31, col: 0.25 });
      drawText(pen, `−${cube.lost}`, corner, { size: 0.24, bold: true, color: "ink" });
    }
  }
};
