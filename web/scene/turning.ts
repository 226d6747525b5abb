// A square of cells that turns where it is: the motion of its pieces, and a frame round it.
import type { Point } from "./geometry";
import { fillPolygon } from "./looks";
import { type Pen, stroke } from "./pen";
import { type Piece, swung } from "./pieces";
import type { TokenLook } from "./shapes";
import type { Color } from "./theme";

/** A smaller frame has no room for an arrowhead. */
const SMALLEST_ARROWED_PIXELS = 22;

/** The motion of a piece that is on `at` after quarter turns about a point, clockwise. */
export function turnedInto(
  at: Point,
  about: Point,
  quarters: number,
): Pick<Piece, "from" | "swing"> {
  const by = (quarters * Math.PI) / 2;
  return {
    from: { at: swung(at, about, -by), angle: -by },
    swing: { about, by, isInSquare: true },
  };
}

/** For a piece whose size is `side`. An arrowhead on its top edge points the way that it turns. */
export function frameLook(side: number, quarters: number): TokenLook {
  function paintFrame(pen: Pen, color: Color): void {
    const { context } = pen;
    const pixel = pen.pixel / side;
    context.beginPath();
    context.rect(-0.5, -0.5, 1, 1);
    const isArrowed = pixel * SMALLEST_ARROWED_PIXELS <= 1;
    stroke(pen, color, isArrowed ? 2 * pixel : pixel);
    if (isArrowed) {
      const reach = Math.max(4.5 * pixel, Math.min(0.15 / side, 10 * pixel));
      const ahead = Math.sign(quarters) * reach;
      fillPolygon(pen, color, [
        [-0.5, 1.3 * ahead],
        [-0.5 - reach, -ahead],
        [-0.5 + reach, -ahead],
      ]);
    }
  }
  return { draw: paintFrame };
}

/** For a legend, where the arrowhead must stay inside the one cell. */
export const frameSwatch = (color: Color, quarters: number): Piece => ({
  look: frameLook(1, quarters),
  at: { row: 1.06, col: 1 },
  size: 0.72,
  color,
});
