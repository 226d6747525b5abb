// The cube in 3D. The axes point right, up and to the front, and a sticker is 1 wide.
import { eased, type Point } from "../../scene/geometry";
import { drawText } from "../../scene/pen";
import type { Drawing, Painter } from "../../scene/shapes";
import {
  angleLeft,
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

type Vector = [number, number, number];
type Frame = [out: Vector, across: Vector, down: Vector];

export interface Solid extends Picture {
  /** How far the cube is turned to the viewer's right, and tipped towards the viewer. */
  view: [yaw: number, pitch: number];
}

// biome-ignore format: one face on each line
const FRAMES: Frame[] = [
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
];

/** Anticlockwise, seen from the tip of the unit vector `axis`. */
function rotated([x, y, z]: Vector, [a, b, c]: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = (a * x + b * y + c * z) * (1 - cos);
  return [
    x * cos + (b * z - c * y) * sin + a * along,
    y * cos + (c * x - a * z) * sin + b * along,
    z * cos + (a * y - b * x) * sin + c * along,
  ];
}

export const paintSolid: Painter<Drawing<Solid>> = (pen, { at, data }, before, progress) => {
  const { stickers, turn } = data;
  const [yaw = 0, pitch = 0] = before.data.view.map(
    (from, index) => from + ((data.view[index] as number) - from) * eased(progress),
  );
  const frameOf = (face: number, quarters: number) =>
    (FRAMES[face] as Frame).map((vector) => {
      const axis = (FRAMES[turn.face] as Frame)[0];
      const turned = rotated(vector, axis, angleLeft(quarters, progress));
      return rotated(rotated(turned, [0, 1, 0], yaw), [1, 0, 0], pitch);
    }) as Frame;
  const placing =
    ([out, across, down]: Frame, height: number, left = 0, top = 0): Placing =>
    (x, y): Point => ({
      col: at.col + out[0] * height + across[0] * (left + x) + down[0] * (top + y),
      row: at.row - out[1] * height - across[1] * (left + x) - down[1] * (top + y),
    });

  // The layer and the rest are each convex, so it is enough to draw the further one first.
  const isLayerNear = frameOf(turn.face, 0)[0][2] > 0;
  for (const isLayer of [!isLayerNear, isLayerNear]) {
    const body = frameOf(turn.face, isLayer ? turn.shift : 0);
    for (const height of isLayer ? [0.5, 1.5] : [0.5]) {
      fillShape(pen, cornersOf(placing(body, height), 3), PLASTIC);
    }
    const seen = stickers.flatMap((color, place) => {
      const [face, isInRing] = [Math.floor(place / 9), turn.ring.includes(place)];
      const frame = frameOf(face, face === turn.face ? turn.spin : isInRing ? turn.shift : 0);
      const isDue = (face === turn.face || isInRing) === isLayer;
      const on = placing(frame, 1.5, ...offsetOf(place));
      return isDue && frame[0][2] > 0 ? [{ color, place, on, facing: frame[0][2] }] : [];
    });
    for (const { on } of seen) {
      fillShape(pen, cornersOf(on, 1), PLASTIC, 0.06);
    }
    for (const { color, place, on, facing } of seen) {
      fillShape(pen, cornersOf(on, 0.78), color, Math.min(0.09, facing / 4));
      if (place % 9 === 4 && facing > 0.3) {
        const name = FACES.charAt(place / 9);
        drawText(pen, name, on(0, 0), { size: 0.48, bold: true, fill: inkOn(color) });
      }
    }
  }
  if (isLayerNear) {
    const on = placing(frameOf(turn.face, 0), 1.5);
    drawSpinArrow(pen, (x, y) => on(1.7 * x, 1.7 * y), turn.spin);
  }
};
