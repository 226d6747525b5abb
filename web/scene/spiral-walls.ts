// The wall between one lap and the next, of a spiral that leaves its centre westwards and then
// turns anticlockwise.
import type { Point } from "./geometry";
import { stroke } from "./pen";
import type { Drawing } from "./shapes";

type Walls = Drawing<{ laps: number; pixels: number }>;

const paintSpiral: Walls["look"] = (pen, { at, data: { laps, pixels } }) => {
  pen.context.beginPath();
  for (let reach = 0.5; reach < laps; reach++) {
    pen.context.lineTo(at.col - reach, at.row + reach);
    pen.context.lineTo(at.col + reach, at.row + reach);
    pen.context.lineTo(at.col + reach, at.row - reach);
    pen.context.lineTo(at.col - reach - 1, at.row - reach);
  }
  stroke(pen, "muted", pixels * pen.pixel);
};

/** `pixels` is the wall's thickness. */
export function spiralWalls(centre: Point, laps: number, pixels = 1.5): Walls {
  const data = { laps, pixels };
  return { kind: "drawing", id: "spiral", look: paintSpiral, at: centre, reach: laps + 0.6, data };
}
