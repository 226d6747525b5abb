// What the net and the two views of the cube share.
import { eased, type Point } from "../../scene/geometry";
import { type Pen, strokePath, tracePath } from "../../scene/pen";

/** In the core's order. A sticker's place is 9 times its face, plus 0 to 8 in reading order. */
export const FACES = "UDFBLR";
export const COLORS = "wyrogb";

/** The cube after a step, and the quarter turns clockwise, from -1 to 1, that led to it. */
export interface Picture {
  step: number;
  stickers: number[];
  /** A step with no move is taken to turn U by nothing. */
  turn: { face: number; ring: number[]; spin: number; shift: number };
}

/** From a place on a face, in stickers from its centre, to the board. */
export type Placing = (across: number, down: number) => Point;

/** The statement fixes the colours, so they are the same in both themes. */
const FILLS = ["#ffffff", "#ffd91f", "#cf2027", "#ff8f1f", "#12823f", "#1d5bd0"];
export const PLASTIC = "#16191c";
export const inkOn = (color: number): string => ([0, 1, 3].includes(color) ? PLASTIC : "#ffffff");

export const offsetOf = (place: number): [across: number, down: number] => [
  (place % 3) - 1,
  (Math.floor(place / 3) % 3) - 1,
];

export const cornersOf = (at: Placing, width: number, height = width): Point[] =>
  [-1, 1, 1, -1].map((side, corner) =>
    at((side * width) / 2, ((corner < 2 ? -1 : 1) * height) / 2),
  );

/** How much of a turn is still to come. */
export const angleLeft = (quarters: number, progress: number): number =>
  (quarters * (1 - eased(progress)) * Math.PI) / 2;

/** Its corners are rounded by a stroke of the same colour. */
export function fillShape(pen: Pen, corners: Point[], color: string | number, round = 0.1): void {
  const { context } = pen;
  tracePath(pen, corners);
  context.closePath();
  context.fillStyle = context.strokeStyle = FILLS[color as number] ?? (color as string);
  context.lineWidth = round;
  context.fill();
  context.stroke();
}

/** Three quarters of a circle round a face's centre. */
export function drawSpinArrow(pen: Pen, at: Placing, spin: number): void {
  const polar = (angle: number, radius: number) =>
    at(spin * radius * Math.sin(angle), -radius * Math.cos(angle));
  const arc = Array.from({ length: 25 }, (_, index) => polar(0.2 * index + 0.7, 0.6));
  const head = [polar(5.35, 0.4), polar(5.85, 0.6), polar(5.4, 0.82)];
  for (const [color, width] of spin ? [["paper", 0.2] as const, ["pink", 0.11] as const] : []) {
    strokePath(pen, color, width, arc);
    fillShape(pen, head, pen.theme[color], width - 0.06);
  }
}
