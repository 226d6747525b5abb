import { textOn } from "../../scene/colors";
import { drawText, fill, type Pen, stroke, strokePath } from "../../scene/pen";
import type { Drawing, TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

function paintGlass(pen: Pen, color: Color): void {
  pen.context.beginPath();
  pen.context.roundRect(-0.47, -0.47, 0.94, 0.94, 0.12);
  fill(pen, "paper");
  stroke(pen, color, 0.035);
}

function paintActiveGlass(pen: Pen, color: Color): void {
  paintGlass(pen, color);
  stroke(pen, color, 0.1);
}

/** A round bowl with an open neck, and a small fish under its number. */
function paintWater(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.arc(0, 0.01, 0.43, -0.24 * Math.PI, 1.24 * Math.PI);
  fill(pen, color);
  context.beginPath();
  context.moveTo(0.27, -0.41);
  context.arc(0, 0.01, 0.43, -0.31 * Math.PI, 1.31 * Math.PI);
  context.lineTo(-0.27, -0.41);
  stroke(pen, "sky", 0.03);
  context.beginPath();
  context.ellipse(0.03, 0.29, 0.09, 0.05, 0, -Math.PI, Math.PI);
  context.lineTo(-0.14, 0.23);
  context.lineTo(-0.14, 0.35);
  context.fillStyle = textOn(pen.theme, color);
  context.fill();
}

export const GLASS: TokenLook = { draw: paintGlass };
export const ACTIVE_GLASS: TokenLook = { draw: paintActiveGlass };
export const WATER: TokenLook = { draw: paintWater };

/** `at` is the foot of the first bar, and `height` is that of the chart, in cells. */
export type Spread = Drawing<{
  counts: number[];
  least: number;
  most: number;
  limit: number;
  height: number;
  /** The sum that is written above it. */
  caption?: string;
}>;

/** The bars start a little below the smallest count, so that their differences fill the chart. */
export const paintSpread: Spread["look"] = (pen, { at, data }) => {
  const { context, pixel, theme } = pen;
  const { counts, least, most, limit, height, caption } = data;
  const size = Math.max(13 * pixel, Math.min(0.04 * counts.length, 22 * pixel));
  const tallest = height - (caption ? 1.8 * size : 0);
  const rowOf = (count: number): number =>
    at.row - tallest * (0.15 + (0.85 * (count - least)) / Math.max(most - least, limit, 1));
  const [left, floor, ceiling] = [at.col - 0.5, rowOf(least), rowOf(least + limit)];
  const alpha = context.globalAlpha;
  context.globalAlpha = 0.2 * alpha;
  context.fillStyle = theme.green;
  context.fillRect(left, ceiling, counts.length, floor - ceiling);
  context.globalAlpha = alpha;
  counts.forEach((count, place) => {
    const top = rowOf(count);
    context.fillStyle = theme.sky;
    context.fillRect(at.col + place - 0.22, top, 0.44, at.row - top);
    context.fillStyle = theme.red;
    context.fillRect(at.col + place - 0.22, top, 0.44, Math.max(0, ceiling - top));
  });
  for (const row of [floor, ceiling]) {
    const ends = [left, left + counts.length].map((col) => ({ row, col }));
    strokePath(pen, "strongGreen", 1.5 * pixel, ends);
  }
  if (caption) {
    const above = { row: at.row - height + 0.6 * size, col: left + counts.length / 2 };
    drawText(pen, caption, above, { size, color: "ink", bold: true });
  }
};
