import { along, between, eased, HEADINGS, type Point, phase } from "./geometry";
import { drawText, type Pen, placed } from "./pen";
import type { Token } from "./shapes";

const ARRIVED = 0.85;
const SMALLEST_TEXT_PIXELS = 5;

function placeOf(token: Token, before: Token, progress: number): Point {
  const legs = token.legs ?? [];
  const leg = legs[Math.floor(progress * legs.length)];
  return leg
    ? along(leg, eased((progress * legs.length) % 1))
    : between(before.at, token.at, progress);
}

export function paintToken(pen: Pen, token: Token, before: Token, progress: number): void {
  const { smallest = 0, largest = 200 } = token.look;
  const [sizeBefore = 1, size = 1] = [before.size, token.size];
  // One that comes out of another has its own size from the start.
  const growth = before.id === token.id ? progress ** 4 : 1;
  const scale =
    (sizeBefore + (size - sizeBefore) * growth) *
    Math.min(Math.max(1, smallest * pen.pixel), largest * pen.pixel);
  const [from, to] = [before, token].map(({ facing = "east" }) =>
    Math.atan2(HEADINGS[facing].row, HEADINGS[facing].col),
  ) as [number, number];
  const turn = ((to - from + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
  const moved = turn ? phase(progress, 0.4, 1) : progress;
  const at = placeOf(token, before, moved);
  // It takes on its new words and colour as it arrives.
  const shown = progress < ARRIVED && before.id === token.id ? before : token;
  const { color = "blue" } = shown;
  const { draw, isHollow } = shown.look;
  placed(pen, at, from + turn * phase(progress, 0, 0.4), scale, () => draw(pen, color));
  const height = scale * Math.min(0.42, 1.2 / (shown.text?.length ?? 1));
  if (shown.text && height >= SMALLEST_TEXT_PIXELS * pen.pixel) {
    drawText(pen, shown.text, at, {
      size: height,
      bold: true,
      ...(isHollow ? { color: "ink" } : { on: color }),
    });
  }
}
