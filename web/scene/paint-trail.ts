import { angleOf, between, eased, HEADINGS, type Point, phase, shifted } from "./geometry";
import { fillOval, type Pen, placed, stroke, strokePath } from "./pen";
import type { Trail } from "./shapes";

/** How far a crashing head gets towards the cell that it hits. */
const CRASH_REACH = 0.2;
const RING_PIXELS = 11;

/** The head arrives before the tail leaves, as in the rules. */
function spineOf(trail: Trail, before: Trail, progress: number): [Point, ...Point[]] {
  const [head] = trail.cells;
  if (trail.crashed) {
    const reach = CRASH_REACH * phase(progress, 0, 0.4);
    return [shifted(head, HEADINGS[trail.facing], reach), ...trail.cells];
  }
  if (progress === 1) {
    return trail.cells;
  }
  const nose = between(before.cells[0], head, eased(phase(progress, 0, 0.55)));
  const spine: [Point, ...Point[]] = [nose, ...before.cells];
  if (trail.cells.length === before.cells.length) {
    const tail = spine.pop() as Point;
    const goal = trail.cells[trail.cells.length - 1] as Point;
    spine.push(between(tail, goal, eased(phase(progress, 0.5, 1))));
  }
  return spine;
}

function headAngle(trail: Trail, before: Trail, progress: number): number {
  const from = angleOf(HEADINGS[before.facing]);
  const turn = angleOf(HEADINGS[trail.facing]) - from;
  return from + Math.atan2(Math.sin(turn), Math.cos(turn)) * eased(phase(progress, 0.6, 1));
}

function paintEye(pen: Pen, at: Point, isShut: boolean): void {
  if (!isShut) {
    fillOval(pen, "paper", at, 0.2);
    fillOval(pen, "ink", shifted(at, HEADINGS.east, 0.03), 0.1);
    return;
  }
  for (const row of [-0.06, 0.06]) {
    const arm = { row, col: 0.06 };
    strokePath(pen, "paper", 0.05, [shifted(at, arm, -1), shifted(at, arm)]);
  }
}

export function paintTrail(pen: Pen, trail: Trail, before: Trail, progress: number): void {
  const { context, pixel } = pen;
  const spine = spineOf(trail, before, progress);
  const [head] = spine;
  strokePath(pen, "green", Math.max(0.62, 3 * pixel), spine);

  if (1 / pixel > RING_PIXELS) {
    // A dot on each cell of the body makes its length countable.
    const alpha = context.globalAlpha;
    context.globalAlpha = alpha * 0.45;
    for (const cell of spine.slice(1)) {
      fillOval(pen, "paper", cell, 0.14);
    }
    context.globalAlpha = alpha;
  } else {
    context.beginPath();
    context.arc(head.col, head.row, RING_PIXELS * pixel, 0, 2 * Math.PI);
    stroke(pen, "strongGreen", 1.5 * pixel);
  }

  placed(pen, head, headAngle(trail, before, progress), Math.max(1, 8 * pixel), () => {
    fillOval(pen, "strongGreen", { row: 0, col: 0.02 }, 0.82, 0.74);
    for (const row of [-0.16, 0.16]) {
      paintEye(pen, { row, col: 0.1 }, trail.crashed && progress > 0.4);
    }
  });
}
