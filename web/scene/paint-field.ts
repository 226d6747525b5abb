import { drawText, type Pen } from "./pen";
import type { Field } from "./shapes";

const SMALLEST_NUMBERED_PIXELS = 24;

/** By the square root, so that a thin spread still shows beside a thick one. */
const strengthOf = (value: number, { full }: Field): number =>
  0.62 * Math.sqrt(Math.min(value / full, 1));

export function paintField(pen: Pen, field: Field, before: Field, progress: number): void {
  const { context, pixel } = pen;
  const { values, at, color } = field;
  const alpha = context.globalAlpha;
  context.fillStyle = pen.theme[color];
  values.forEach((cells, row) => {
    cells.forEach((value, col) => {
      const from = strengthOf(before.values[row]?.[col] ?? 0, before);
      const strength = from + (strengthOf(value, field) - from) * progress;
      if (strength > 0) {
        context.globalAlpha = alpha * strength;
        context.fillRect(at.col + col - 0.5, at.row + row - 0.5, 1, 1);
      }
    });
  });
  context.globalAlpha = alpha;
  if (1 / pixel < SMALLEST_NUMBERED_PIXELS) {
    return;
  }
  // A zoomed board has far more cells than are in view.
  const { a: scale, e: left, f: top } = context.getTransform();
  const isWithin = (place: number, start: number, room: number): boolean =>
    Math.abs(start + place * scale - room / 2) < room / 2 + scale;
  (progress < 0.5 ? before : field).values.forEach((cells, row) => {
    cells.forEach((value, col) => {
      const cell = { row: at.row + row, col: at.col + col };
      const { width, height } = context.canvas;
      if (value > 0 && isWithin(cell.row, top, height) && isWithin(cell.col, left, width)) {
        drawText(pen, String(value), cell, { size: 0.36, color: "ink" });
      }
    });
  });
}
