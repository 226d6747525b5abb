import { angleOf, distance, type Point, shifted, windingPath } from "../../scene/geometry";
import { fillOval, type Pen, placed, stroke, strokePath, tracePath } from "../../scene/pen";
import type { Link } from "../../scene/shapes";

function paintLadder(pen: Pen, { from, to }: Link): void {
  const { context } = pen;
  const length = distance(from, to);
  const rungs = Math.max(2, Math.round(length / 0.3));
  placed(pen, from, angleOf(shifted(to, from, -1)), 1, () => {
    context.beginPath();
    for (const side of [-0.13, 0.13]) {
      context.moveTo(0, side);
      context.lineTo(length, side);
    }
    for (let rung = 0.5; rung < rungs; rung++) {
      context.moveTo((length * rung) / rungs, -0.13);
      context.lineTo((length * rung) / rungs, 0.13);
    }
    stroke(pen, "brown", 0.055);
  });
}

/** One flank of a body that is thickest behind the head and tapers to the tail. */
function flank(spine: Point[], side: number): Point[] {
  return spine.map((point, index) => {
    const heading = shifted(spine[index + 1] ?? point, spine[index - 1] ?? point, -1);
    const angle = angleOf(heading) + (side * Math.PI) / 2;
    const halfWidth = 0.012 + 0.075 * (1 - (index / (spine.length - 1)) ** 3);
    return shifted(point, { row: Math.sin(angle), col: Math.cos(angle) }, halfWidth);
  });
}

function paintSnake(pen: Pen, { from, to }: Link): void {
  const spine = windingPath(from, to);
  tracePath(pen, [...flank(spine, 1), ...flank(spine, -1).reverse()]);
  pen.context.fillStyle = pen.theme.pink;
  pen.context.fill();
  placed(pen, from, angleOf(shifted(from, spine[2] ?? to, -1)), 1, () => {
    strokePath(pen, "red", 0.03, [
      { row: 0, col: 0.15 },
      { row: 0, col: 0.29 },
    ]);
    fillOval(pen, "pink", { row: 0, col: 0 }, 0.4, 0.3);
    for (const row of [-0.07, 0.07]) {
      fillOval(pen, "paper", { row, col: 0.06 }, 0.08);
    }
  });
}

const lookOf =
  (paint: (pen: Pen, link: Link) => void): Link["look"] =>
  (pen, link) => {
    pen.context.globalAlpha *= link.faint ? 0.3 : 0.92;
    paint(pen, link);
  };

export const LADDER = lookOf(paintLadder);
/** Its head is at `from`. */
export const SNAKE = lookOf(paintSnake);
