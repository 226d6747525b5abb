import { angleOf, distance, eased, shifted } from "./geometry";
import { fill, type Pen, placed, stroke, strokePath, tracePath } from "./pen";
import type { Arrow, Beam } from "./shapes";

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

/** It is drawn eastwards, and then turned. */
export function paintBeam(pen: Pen, { from, to }: Beam, _: Beam, progress: number): void {
  const length = distance(from, to) * eased(progress);
  const flare = Math.min(length, 0.9);
  const half = 0.1 + 0.2 * flare;
  placed(pen, from, angleOf(shifted(to, from, -1)), 1, () => {
    const edge = [
      { row: 0.1, col: 0 },
      { row: half, col: flare },
      { row: half, col: length },
    ];
    tracePath(pen, [...edge, ...edge.map(({ row, col }) => ({ row: -row, col })).reverse()]);
    const alpha = pen.context.globalAlpha;
    pen.context.globalAlpha = alpha * 0.4;
    fill(pen, "amber");
    pen.context.globalAlpha = alpha;
    // Chevrons tell which way the light goes, where beams meet. Off the centres, they do not cross.
    pen.context.beginPath();
    for (let col = 0.34; col < length; col++) {
      pen.context.moveTo(col - 0.09, -0.11);
      pen.context.lineTo(col, 0);
      pen.context.lineTo(col - 0.09, 0.11);
    }
    stroke(pen, "brown", 0.045);
  });
}
