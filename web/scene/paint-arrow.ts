import { angleOf, shifted } from "./geometry";
import { type Pen, placed, strokePath } from "./pen";
import type { Arrow } from "./shapes";

export function paintArrow(pen: Pen, { points, color, bar, dashed, edged }: Arrow): void {
  const { context, pixel } = pen;
  if (bar) {
    strokePath(pen, color, 8 * pixel, points);
    return;
  }
  const [last, tip] = points.slice(-2);
  if (!last || !tip) {
    return;
  }
  const width = Math.max(0.05, 1.5 * pixel);
  const heading = shifted(tip, last, -1);
  const head = Math.max(1, 30 * pixel);
  const draw = (ink: Arrow["color"], thickness: number): void => {
    context.setLineDash(dashed ? [width, 2.5 * width] : []);
    strokePath(pen, ink, thickness, points);
    context.setLineDash([]);
    placed(pen, tip, angleOf(heading), head, () => {
      strokePath(pen, ink, thickness / head, [
        { row: -0.1, col: -0.13 },
        { row: 0, col: 0 },
        { row: 0.1, col: -0.13 },
      ]);
    });
  };
  if (edged) {
    draw("paper", width + Math.min(2 * pixel, 0.25));
  }
  draw(color, width);
}
