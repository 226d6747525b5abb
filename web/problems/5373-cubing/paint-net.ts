// The net. A move is shown in its two phases: the face spins, and then its strips go on.
import {
  angleOf,
  between,
  distance,
  eased,
  type Point,
  phase,
  samePoint,
  shifted,
} from "../../scene/geometry";
import { drawText, type Pen, stroke, tracePath } from "../../scene/pen";
import type { Drawing, Painter } from "../../scene/shapes";
import {
  angleLeft,
  COLORS,
  cornersOf,
  drawSpinArrow,
  FACES,
  fillShape,
  inkOn,
  offsetOf,
  type Picture,
  PLASTIC,
  type Placing,
} from "./picture";

/** Stickers stand a little closer than cells, which leaves a gap between faces. */
const PITCH = 0.88;

export const NET_CENTRE: Point = { row: 9, col: 6.5 };

const centreOf = (face: number): Point => ({
  row: [6, 12][face] ?? 9,
  col: [5, 5, 5, 11, 2, 8][face] as number,
});

export function pointOf(place: number, pitch = PITCH): Point {
  const [col, row] = offsetOf(place);
  return shifted(centreOf(Math.floor(place / 9)), { row, col }, pitch);
}

/** The sticker on a cell, or -1. */
export const placeAt = (cell: Point): number =>
  Array.from({ length: 54 }, (_, place) => pointOf(place, 1)).findIndex((at) =>
    samePoint(at, cell),
  );

export function placing(at: Point, angle = 0, scale = PITCH): Placing {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return (x, y) => shifted(at, { col: x * cos - y * sin, row: x * sin + y * cos });
}

function drawSticker(pen: Pen, on: Placing, [x, y]: number[], color: number, name = ""): void {
  const at: Placing = (across, down) => on((x as number) + across, (y as number) + down);
  fillShape(pen, cornersOf(at, 0.92), PLASTIC);
  fillShape(pen, cornersOf(at, 0.8), color);
  const style = { size: name ? 0.52 : 0.42, bold: Boolean(name), fill: inkOn(color) };
  drawText(pen, name || COLORS.charAt(color), at(0, 0), style);
}

/** A frame round three stickers, with a point at the end that leads. */
export function drawStripFrame(pen: Pen, on: Placing): void {
  tracePath(pen, cornersOf(on, 3.1, 1.1));
  pen.context.closePath();
  stroke(pen, "pink", 0.13);
  fillShape(pen, [on(1.55, -0.42), on(1.9, 0), on(1.55, 0.42)], pen.theme.pink, 0.06);
}

/** A strip moves as one piece, so that one which arrives reversed is seen to turn over. */
function flightOf(from: number[], to: number[], shift: number, progress: number): Placing {
  const [start, end] = [from, to].map((strip) => {
    const [tail, at, head] = strip.map((place) => pointOf(place)) as [Point, Point, Point];
    return { at, angle: angleOf(shifted(head, tail, -1)) };
  }) as [{ at: Point; angle: number }, { at: Point; angle: number }];
  const quarters = ((Math.round(((end.angle - start.angle) * 2) / Math.PI) + 5) % 4) - 1;
  const [way, length] = [shifted(end.at, start.at, -1), distance(start.at, end.at)];
  // It keeps clear of the strips that it passes.
  const bow = quarters === 0 && length < 4 ? 0 : shift * Math.min(0.2, 1.2 / length);
  const aside = bow * Math.sin(Math.PI * eased(progress));
  const at = shifted(
    between(start.at, end.at, eased(progress)),
    { row: -way.col, col: way.row },
    aside,
  );
  return placing(at, end.angle - angleLeft(quarters, progress));
}

export const paintNet: Painter<Drawing<Picture>> = (pen, { at, data }, _, progress) => {
  pen.context.translate(at.col - NET_CENTRE.col, at.row - NET_CENTRE.row);
  const { stickers, turn } = data;
  const ring = turn.shift > 0 ? turn.ring : turn.shift < 0 ? [...turn.ring].reverse() : [];
  for (let face = 0; face < FACES.length; face++) {
    const angle = face === turn.face ? -angleLeft(turn.spin, phase(progress, 0.05, 0.4)) : 0;
    const fitted = PITCH / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle))) ** 0.7;
    const on = placing(centreOf(face), angle, fitted);
    fillShape(pen, cornersOf(placing(centreOf(face)), 2.9), pen.theme.line);
    for (let place = 9 * face; place < 9 * face + 9; place++) {
      if (!ring.includes(place)) {
        const name = place % 9 === 4 ? FACES[face] : "";
        drawSticker(pen, on, offsetOf(place), stickers[place] as number, name);
      }
    }
  }
  drawSpinArrow(pen, placing(centreOf(turn.face)), turn.spin);
  const strips = [0, 3, 6, 9]
    .map((first) => ring.slice(first, first + 3))
    .filter((strip) => strip.length > 0);
  strips.forEach((strip, index) => {
    const on = flightOf(strips.at(index - 1) ?? strip, strip, turn.shift, phase(progress, 0.4, 1));
    strip.forEach((place, along) => {
      drawSticker(pen, on, [along - 1, 0], stickers[place] as number);
    });
    drawStripFrame(pen, on);
  });
};
