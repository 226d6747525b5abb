// Small drawing steps that the painter's parts share. One unit of the canvas is one cell.
import type { Point } from "./geometry";
import type { Area } from "./strokes";
import type { Role, Theme } from "./theme";

export interface Pen {
  context: CanvasRenderingContext2D;
  theme: Theme;
  /** The size of a screen pixel, in cells. */
  pixel: number;
  /** Only what touches these needs drawing. */
  areas: Area[];
}

const FONT = 'system-ui, -apple-system, "Segoe UI", sans-serif';

/** Runs `draw` with the origin at `at`, turned and scaled. */
export function placed(pen: Pen, at: Point, angle: number, scale: number, draw: () => void): void {
  pen.context.save();
  pen.context.translate(at.col, at.row);
  pen.context.rotate(angle);
  pen.context.scale(scale, scale);
  draw();
  pen.context.restore();
}

export function fillOval(pen: Pen, color: Role, at: Point, width: number, height = width): void {
  pen.context.beginPath();
  pen.context.ellipse(at.col, at.row, width / 2, height / 2, 0, 0, 2 * Math.PI);
  pen.context.fillStyle = pen.theme[color];
  pen.context.fill();
}

export function tracePath({ context }: Pen, points: Point[]): void {
  context.beginPath();
  for (const { row, col } of points) {
    context.lineTo(col, row);
  }
}

export function stroke({ context, theme }: Pen, color: Role, width: number): void {
  context.strokeStyle = theme[color];
  context.lineWidth = width;
  context.stroke();
}

export function strokePath(pen: Pen, color: Role, width: number, points: Point[]): void {
  tracePath(pen, points);
  stroke(pen, color, width);
}

export interface TextStyle {
  size: number;
  color: Role;
  bold?: boolean;
}

const lastFonts = new WeakMap<Pen, { asked: string; set: string }>();

/** Browsers round or refuse fonts under a pixel tall, so text is drawn at screen scale. */
export function drawText(pen: Pen, text: string, at: Point, style: TextStyle): void {
  const { context, pixel, theme } = pen;
  const size = Math.round(style.size / pixel);
  const font = `${style.bold ? 700 : 500} ${size}px ${FONT}`;
  // Setting a font is slow, and hundreds of cells in a row use the same one.
  const last = lastFonts.get(pen);
  if (last?.asked !== font || last.set !== context.font) {
    context.font = font;
    lastFonts.set(pen, { asked: font, set: context.font });
  }
  const [x, y] = [at.col / pixel, at.row / pixel + size * 0.36];
  context.save();
  context.scale(pixel, pixel);
  context.fillStyle = theme[style.color];
  context.fillText(text, x, y);
  context.restore();
}
