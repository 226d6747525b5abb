import {
  along,
  between,
  type CellPair,
  eased,
  HEADINGS,
  type Point,
  phase,
  toPoint,
} from "./geometry";
import { drawText, fillOval, type Pen, placed, stroke, tracePath } from "./pen";
import type { Token } from "./shapes";
import type { Role } from "./theme";

const ARRIVED = 0.85;
const SMALLEST_TEXT_PIXELS = 5;
const BLOCK_CORNER = 0.08;
const SMALLEST_CORNER_PIXELS = 3;

function paintApple(pen: Pen): void {
  fillOval(pen, "red", { row: 0.04, col: -0.09 }, 0.42, 0.52);
  fillOval(pen, "red", { row: 0.04, col: 0.09 }, 0.42, 0.52);
  placed(pen, { row: -0.28, col: 0.08 }, -0.7, 1, () => {
    fillOval(pen, "moss", { row: 0, col: 0 }, 0.24, 0.11);
  });
}

function paintPawn(pen: Pen): void {
  const { context } = pen;
  context.scale(0.8, 0.8);
  context.translate(-0.04, 0.1);
  fillOval(pen, "shadow", { row: 0.3, col: 0 }, 0.56, 0.16);
  context.beginPath();
  context.moveTo(-0.22, 0.28);
  context.arc(0, -0.17, 0.16, 0.66 * Math.PI, 0.34 * Math.PI);
  context.lineTo(0.22, 0.28);
  context.closePath();
  stroke(pen, "paper", 0.09);
  context.fillStyle = pen.theme.blue;
  context.fill();
}

/** It faces east. */
function paintRobot(pen: Pen): void {
  fillOval(pen, "paper", { row: 0, col: 0 }, 0.86);
  fillOval(pen, "blue", { row: 0, col: 0 }, 0.76);
  tracePath(pen, [
    { row: -0.17, col: 0.04 },
    { row: 0, col: 0.24 },
    { row: 0.17, col: 0.04 },
  ]);
  stroke(pen, "paper", 0.09);
}

function paintBurst(pen: Pen): void {
  const points = Array.from({ length: 18 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 9, index % 2 ? 0.16 : 0.32];
    return { row: reach * Math.sin(angle), col: reach * Math.cos(angle) };
  });
  tracePath(pen, points);
  pen.context.closePath();
  pen.context.fillStyle = pen.theme.amber;
  pen.context.fill();
  stroke(pen, "red", 0.05);
}

function paintHole(pen: Pen): void {
  fillOval(pen, "wall", { row: 0, col: 0 }, 0.92);
  fillOval(pen, "pit", { row: 0, col: 0 }, 0.78);
}

function paintMarble(pen: Pen, { color = "blue" }: Token): void {
  fillOval(pen, "paper", { row: 0, col: 0 }, 0.84);
  fillOval(pen, color, { row: 0, col: 0 }, 0.76);
}

function fillPolygon(pen: Pen, color: Role, corners: CellPair[]): void {
  tracePath(pen, corners.map(toPoint));
  pen.context.fillStyle = pen.theme[color];
  pen.context.fill();
}

function paintFish(pen: Pen, { color = "blue" }: Token): void {
  fillPolygon(pen, color, [
    [0, -0.16],
    [-0.22, -0.46],
    [0.22, -0.46],
  ]);
  fillOval(pen, color, { row: 0, col: 0.05 }, 0.74, 0.54);
  fillOval(pen, "paper", { row: -0.06, col: 0.3 }, 0.07);
}

/** A pale rim keeps it apart from a fish that it passes over. */
function paintShark(pen: Pen, { color = "blue" }: Token): void {
  const { context } = pen;
  context.beginPath();
  context.moveTo(0.5, 0);
  context.quadraticCurveTo(0.36, -0.2, 0.15, -0.23); // the brow
  context.quadraticCurveTo(0.06, -0.42, -0.12, -0.46); // the fin
  context.lineTo(-0.09, -0.22);
  context.lineTo(-0.31, -0.08);
  context.lineTo(-0.49, -0.29); // the tail
  context.quadraticCurveTo(-0.39, 0, -0.47, 0.22);
  context.lineTo(-0.31, 0.08);
  context.lineTo(-0.08, 0.22);
  context.lineTo(-0.11, 0.37);
  context.lineTo(0.1, 0.24);
  context.quadraticCurveTo(0.28, 0.23, 0.39, 0.14); // the jaw
  context.lineTo(0.26, 0.07);
  context.closePath();
  stroke(pen, "paper", 0.05);
  context.fillStyle = pen.theme[color];
  context.fill();
  fillOval(pen, "paper", { row: -0.07, col: 0.28 }, 0.06);
}

function paintBlock(pen: Pen, { color = "blue" }: Token): void {
  const { context } = pen;
  context.fillStyle = pen.theme[color];
  // Round corners are slow to fill, and on a crowded board too small to see.
  if (BLOCK_CORNER < SMALLEST_CORNER_PIXELS * pen.pixel) {
    context.fillRect(-0.45, -0.45, 0.9, 0.9);
    return;
  }
  context.beginPath();
  context.roundRect(-0.45, -0.45, 0.9, 0.9, BLOCK_CORNER);
  context.fill();
}

/** The bounds are the size of a cell as the token sees it, in pixels: it must show on any board. */
const LOOKS: Record<
  Token["look"],
  { draw(pen: Pen, token: Token): void; smallest: number; largest: number }
> = {
  hole: { draw: paintHole, smallest: 0, largest: 200 },
  marble: { draw: paintMarble, smallest: 0, largest: 200 },
  fish: { draw: paintFish, smallest: 0, largest: 200 },
  shark: { draw: paintShark, smallest: 20, largest: 200 },
  block: { draw: paintBlock, smallest: 0, largest: 400 },
  apple: { draw: paintApple, smallest: 9, largest: 200 },
  pawn: { draw: paintPawn, smallest: 20, largest: 200 },
  robot: { draw: paintRobot, smallest: 16, largest: 200 },
  burst: { draw: paintBurst, smallest: 34, largest: 70 },
};

function placeOf(token: Token, before: Token, progress: number): Point {
  const legs = token.legs ?? [];
  const leg = legs[Math.floor(progress * legs.length)];
  return leg
    ? along(leg, eased((progress * legs.length) % 1))
    : between(before.at, token.at, progress);
}

export function paintToken(pen: Pen, token: Token, before: Token, progress: number): void {
  const { draw, smallest, largest } = LOOKS[token.look];
  const [sizeBefore = 1, size = 1] = [before.size, token.size];
  const scale =
    (sizeBefore + (size - sizeBefore) * progress ** 4) *
    Math.min(Math.max(1, smallest * pen.pixel), largest * pen.pixel);
  const [from, to] = [before, token].map(({ facing = "east" }) =>
    Math.atan2(HEADINGS[facing].row, HEADINGS[facing].col),
  ) as [number, number];
  const turn = ((to - from + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
  const moved = turn ? phase(progress, 0.4, 1) : progress;
  const at = placeOf(token, before, moved);
  // It takes on its new words and colour as it arrives.
  const shown = progress < ARRIVED ? before : token;
  placed(pen, at, from + turn * phase(progress, 0, 0.4), scale, () => draw(pen, shown));
  const height = scale * Math.min(0.42, 1.2 / (shown.text?.length ?? 1));
  if (shown.text && height >= SMALLEST_TEXT_PIXELS * pen.pixel) {
    drawText(pen, shown.text, at, { size: height, color: "paper", bold: true });
  }
}
