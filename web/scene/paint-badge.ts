import { HEADINGS, type Point, shifted } from "./geometry";
import { cubeScale } from "./paint-cube";
import { drawText, type Pen, strokePath } from "./pen";
import type { Badge } from "./shapes";

/** These two are in heights of the text. */
const CHARACTER_WIDTH = 0.6;
const PILL_HEIGHT = 1.45;

/** From the middle of a die to its edge. */
const CLEARANCE = 0.42;

const across = (at: Point, cells: number): Point => shifted(at, HEADINGS.east, cells);

/** The height of its text, and the centres of its first and last characters. */
export function pillOf({ at, text, tail, side, small }: Badge, pixel: number) {
  const size = Math.min(Math.max(0.24, (small ? 7 : 10) * pixel), 18 * pixel);
  const length = text.length + (tail ? tail.length + 1.2 : 0);
  const reach = (size * CHARACTER_WIDTH * (length - 1)) / 2;
  const away = CLEARANCE * cubeScale(pixel) + (size * PILL_HEIGHT) / 2;
  const centre = side ? shifted(at, HEADINGS[side], away) : at;
  // A line of no length has no round ends.
  const ends: [Point, Point] = [across(centre, -reach), across(centre, reach + 0.001)];
  return { size, ends };
}

export function paintBadge(pen: Pen, badge: Badge): void {
  const { text, tail, color } = badge;
  const { size, ends } = pillOf(badge, pen.pixel);
  const reachOf = (part: string) => (size * CHARACTER_WIDTH * (part.length - 1)) / 2;
  strokePath(pen, "paper", size * PILL_HEIGHT + 3 * pen.pixel, ends);
  strokePath(pen, color, size * PILL_HEIGHT, ends);
  drawText(pen, text, across(ends[0], reachOf(text)), { size, on: color, bold: true });
  if (tail) {
    const start = across(ends[1], -2 * reachOf(tail) - 0.001);
    strokePath(pen, "paper", size * PILL_HEIGHT - 2.5 * pen.pixel, [start, ends[1]]);
    drawText(pen, tail, across(ends[1], -reachOf(tail)), { size, color: "ink", bold: true });
  }
}
