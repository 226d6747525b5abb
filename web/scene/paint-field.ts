import { drawText, type Pen } from "./pen";
import type { Field } from "./shapes";

const SMALLEST_NUMBERED_PIXELS = 24;

/** By the square root, so that a thin spread still shows beside a thick one. */
const strengthOf = (value: number, { full, strength }: Field): number =>
  strength * Math.sqrt(Math.min(value / full, 1));

/** A pixel for each cell. Stretching it is far quicker than filling thousands of squares. */
let miniature: CanvasRenderingContext2D | undefined;

function paintTints({ context, theme }: Pen, field: Field, before: Field, progress: number): void {
  const { values, at } = field;
  const [width, height] = [values[0]?.length ?? 1, values.length];
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const color = Number.parseInt(theme[field.color].slice(1), 16) << 8;
  values.forEach((cells, row) => {
    cells.forEach((value, col) => {
      const from = strengthOf(before.values[row]?.[col] ?? 0, before);
      const strength = from + (strengthOf(value, field) - from) * progress;
      pixels.setInt32(4 * (row * width + col), color | Math.round(255 * strength));
    });
  });
  miniature ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  if (miniature.canvas.width !== width || miniature.canvas.height !== height) {
    Object.assign(miniature.canvas, { width, height });
  }
  miniature.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(miniature.canvas, at.col - 0.5, at.row - 0.5);
}

export function paintField(pen: Pen, field: Field, before: Field, progress: number): void {
  paintTints(pen, field, before, progress);
  if (!field.numbered || 1 / pen.pixel < SMALLEST_NUMBERED_PIXELS) {
    return;
  }
  (progress < 0.5 ? before : field).values.forEach((cells, down) => {
    cells.forEach((value, across) => {
      const [row, col] = [field.at.row + down, field.at.col + across];
      // A zoomed board has far more cells than are in view.
      const isWanted = pen.areas.some(
        ({ top, bottom, left, right }) =>
          row > top - 1 && row < bottom + 1 && col > left - 1 && col < right + 1,
      );
      if (value > 0 && isWanted) {
        drawText(pen, String(value), { row, col }, { size: 0.36, color: "ink" });
      }
    });
  });
}
