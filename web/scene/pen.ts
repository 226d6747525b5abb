// Small drawing steps that the painter's parts share. One unit of the canvas is one cell.
import { fillOf, textOn } from "./colors";
import type { Area, Point } from "./geometry";
import type { Color, Theme } from "./theme";

export interface Pen {
  context: CanvasRenderingContext2D;
  theme: Theme;
  /** The size of a screen pixel, in cells. */
  pixel: number;
  /** Only what touches these needs drawing. */
  areas: Area[];
}

/** Changing the font is slow, so all text is set in one size and scaled. */
const FONT_PIXELS = 100;
const FONT = `${FONT_PIXELS}px system-ui, -apple-system, "Segoe UI", sans-serif`;
const [PLAIN_FONT, BOLD_FONT] = [`500 ${FONT}`, `700 ${FONT}`];

/** Whether what goes `reach` cells from `at` needs drawing. A zoomed board shows few of its cells. */
export function isWanted({ areas }: Pen, { row, col }: Point, reach = 1): boolean {
  return areas.some(
    ({ top, bottom, left, right }) =>
      row > top - reach && row < bottom + reach && col > left - reach && col < right + reach,
  );
}

/** Runs `draw` with the origin at `at`, turned and scaled. */
export function placed(pen: Pen, at: Point, angle: number, scale: number, draw: () => void): void {
  pen.context.save();
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  pen.context.transform(cos, sin, -sin, cos, at.col, at.row);
  draw();
  pen.context.restore();
}

export function fill({ context, theme }: Pen, color: Color): void {
  context.fillStyle = fillOf(theme, color);
  context.fill();
}

export function fillOval(pen: Pen, color: Color, at: Point, width: number, height = width): void {
  pen.context.beginPath();
  pen.context.ellipse(at.col, at.row, width / 2, height / 2, 0, 0, 2 * Math.PI);
  fill(pen, color);
}

export function tracePath({ context }: Pen, points: Point[]): void {
  context.beginPath();
  for (const { row, col } of points) {
    context.lineTo(col, row);
  }
}

export function stroke({ context, theme }: Pen, color: Color, width: number): void {
  context.strokeStyle = fillOf(theme, color);
  context.lineWidth = width;
  context.stroke();
}

export function strokePath(pen: Pen, color: Color, width: number, points: Point[]): void {
  tracePath(pen, points);
  stroke(pen, color, width);
}

/** Its colour is given, or chosen to be read `on` another, or a `fill` that no theme changes. */
export type TextStyle = { size: number; bold?: boolean } & (
  | { color: Color }
  | { on: Color }
  | { fill: string }
);

export function drawText(pen: Pen, text: string, at: Point, style: TextStyle): void {
  const { context, pixel, theme } = pen;
  // Whole pixels, so that the browser can reuse its glyphs.
  const scale = (Math.round(style.size / pixel) * pixel) / FONT_PIXELS;
  context.font = style.bold ? BOLD_FONT : PLAIN_FONT;
  context.save();
  context.fillStyle =
    "fill" in style
      ? style.fill
      : "on" in style
        ? textOn(theme, style.on)
        : fillOf(theme, style.color);
  context.transform(scale, 0, 0, scale, at.col, at.row);
  context.fillText(text, 0, 0.36 * FONT_PIXELS);
  context.restore();
}
