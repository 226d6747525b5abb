import { angleOf, distance, eased, shifted } from "./geometry";
import { fill, type Pen, placed, stroke, tracePath } from "./pen";
import type { Beam } from "./shapes";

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
