// A square of cells that turns where it is: the motion of its pieces, and a frame round it.
import type { Point } from "./geometry";
import { fill, type Pen, stroke } from "./pen";
import { type Piece, swung } from "./pieces";
import type { TokenLook } from "./shapes";
import type { Color } from "./theme";

/** A smaller frame has no room for arrowheads. */
const SMALLEST_ARROWED_PIXELS = 48;

/** The motion of a piece that is on `at` after quarter turns about a point, clockwise. */
export function turnedInto(
  at: Point,
  about: Point,
  quarters: number,
): Pick<Piece, "from" | "swing"> {
  const by = (quarters * Math.PI) / 2;
  return { from: { at: swung(at, about, -by), angle: -by }, swing: { about, by, isInSquare: true } };
}

/** For a piece whose size is `side`. An arrowhead on each edge points the way that it turns. */
export function frameLook(side: number, quarters: number): TokenLook {
  function paintFrame(pen: Pen, color: Color): void {
    const { context } = pen;
    const pixel = pen.pixel / side;
    context.beginPath();
    context.rect(-0.5, -0.5, 1, 1);
    if (pixel * SMALLEST_ARROWED_PIXELS > 1) {
      stroke(pen, color, pixel);
      return;
    }
    // They lie inside the frame, since the edge of the next square goes the other way.
    const reach = Math.sign(quarters) * Math.min(0.09, 12 * pixel);
    stroke(pen, color, 2 * pixel);
    context.beginPath();
    for (let edge = 0; edge < 4; edge++) {
      context.moveTo(reach, -0.5);
      context.lineTo(-reach, -0.5 + Math.abs(reach));
      context.lineTo(-reach, -0.5);
      context.rotate(Math.PI / 2);
    }
    fill(pen, color);
  }
  return { draw: paintFrame };
}
