// How each token is drawn: one cell wide, round the origin, facing east. A problem imports
// its looks, so that they load with it.
import { fillOf } from "./colors";
import { type CellPair, type Point, toPoint } from "./geometry";
import { paintJoints } from "./paint-field";
import { fill, fillOval, type Pen, placed, stroke, strokePath, tracePath } from "./pen";
import type { TokenLook } from "./shapes";
import type { Color } from "./theme";

export const CENTRE: Point = { row: 0, col: 0 };
const BLOCK_CORNER = 0.08;
const SMALLEST_CORNER_PIXELS = 3;

function paintApple(pen: Pen): void {
  fillOval(pen, "red", { row: 0.04, col: -0.09 }, 0.42, 0.52);
  fillOval(pen, "red", { row: 0.04, col: 0.09 }, 0.42, 0.52);
  placed(pen, { row: -0.28, col: 0.08 }, -0.7, 1, () => {
    fillOval(pen, "moss", CENTRE, 0.24, 0.11);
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
  fill(pen, "blue");
}

/** A round cleaner from above: brushes and a bumper in front, and an arrow on its lid. */
function paintRobot(pen: Pen): void {
  const { context } = pen;
  context.beginPath();
  for (const side of [-1, 1]) {
    for (const angle of [0.1, 0.8, 1.5]) {
      context.moveTo(0.26, 0.26 * side);
      context.lineTo(0.26 + 0.21 * Math.cos(angle), (0.26 + 0.21 * Math.sin(angle)) * side);
    }
  }
  stroke(pen, "ink", 0.03);
  fillOval(pen, "paper", CENTRE, 0.84);
  fillOval(pen, "blue", CENTRE, 0.76);
  context.beginPath();
  context.arc(0, 0, 0.39, -1.15, 1.15);
  stroke(pen, "ink", 0.09);
  fillPolygon(pen, "paper", [
    [0, 0.28],
    [-0.2, -0.17],
    [0, -0.07],
    [0.2, -0.17],
  ]);
}

function paintBurst(pen: Pen): void {
  const points = Array.from({ length: 18 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 9, index % 2 ? 0.16 : 0.32];
    return { row: reach * Math.sin(angle), col: reach * Math.cos(angle) };
  });
  tracePath(pen, points);
  pen.context.closePath();
  fill(pen, "amber");
  stroke(pen, "red", 0.05);
}

function paintHole(pen: Pen): void {
  fillOval(pen, "wall", CENTRE, 0.92);
  fillOval(pen, "pit", CENTRE, 0.78);
}

function paintMarble(pen: Pen, color: Color): void {
  fillOval(pen, "paper", CENTRE, 0.84);
  fillOval(pen, color, CENTRE, 0.76);
}

export function fillPolygon(pen: Pen, color: Color, corners: CellPair[]): void {
  tracePath(pen, corners.map(toPoint));
  fill(pen, color);
}

function paintFish(pen: Pen, color: Color): void {
  fillPolygon(pen, color, [
    [0, -0.16],
    [-0.22, -0.46],
    [0.22, -0.46],
  ]);
  fillOval(pen, color, { row: 0, col: 0.05 }, 0.74, 0.54);
  fillOval(pen, "paper", { row: -0.06, col: 0.3 }, 0.07);
}

function paintHollowFish(pen: Pen, color: Color): void {
  paintFish(pen, color);
  fillOval(pen, "paper", { row: 0, col: 0.02 }, 0.52, 0.43);
}

function paintSpinyFish(pen: Pen, color: Color): void {
  for (const side of [-1, 1]) {
    const spines = [-0.22, -0.2, -0.06, 0, 0.12, 0.19, 0.28].map(
      (col, place): CellPair => [side * (place % 2 ? 0.41 : 0.17), col],
    );
    fillPolygon(pen, color, spines);
  }
  paintFish(pen, color);
}

/** A pale rim keeps it apart from a fish that it passes over. */
function paintShark(pen: Pen, color: Color): void {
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
  fill(pen, color);
  fillOval(pen, "paper", { row: -0.07, col: 0.28 }, 0.06);
}

function paintBlock(pen: Pen, color: Color): void {
  const { context } = pen;
  context.fillStyle = fillOf(pen.theme, color);
  // Round corners are slow to fill, and on a crowded board too small to see.
  if (BLOCK_CORNER < SMALLEST_CORNER_PIXELS * pen.pixel) {
    context.fillRect(-0.45, -0.45, 0.9, 0.9);
    return;
  }
  context.beginPath();
  context.roundRect(-0.45, -0.45, 0.9, 0.9, BLOCK_CORNER);
  context.fill();
}

function paintVirus(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  for (let spike = 0; spike < 8; spike++) {
    const angle = ((spike + 0.5) * Math.PI) / 4;
    const corner = (aside: number, reach: number) =>
      context.lineTo(reach * Math.cos(angle + aside), reach * Math.sin(angle + aside));
    corner(-0.39, 0.29);
    corner(-0.1, 0.29);
    corner(-0.08, 0.36);
    corner(-0.19, 0.39);
    corner(-0.1, 0.46);
    corner(0.1, 0.46);
    corner(0.19, 0.39);
    corner(0.08, 0.36);
    corner(0.1, 0.29);
  }
  fill(pen, color);
}

/** One that the input gives has a face, unlike those that spread from it. */
function paintVirusWithFace(pen: Pen, color: Color): void {
  paintVirus(pen, color);
  for (const side of [-1, 1]) {
    fillOval(pen, "paper", { row: -0.03, col: 0.11 * side }, 0.15);
    fillOval(pen, "ink", { row: -0.02, col: 0.1 * side }, 0.07);
  }
  strokePath(pen, "paper", 0.035, [
    { row: 0.14, col: -0.07 },
    { row: 0.14, col: 0.07 },
  ]);
}

function paintNewWall(pen: Pen, color: Color): void {
  pen.context.fillStyle = fillOf(pen.theme, color);
  pen.context.fillRect(-0.5, -0.5, 1, 1);
  pen.context.fillStyle = pen.theme.paper;
  paintJoints(pen, CENTRE);
  fillOval(pen, color, CENTRE, 0.56);
  fillOval(pen, "paper", CENTRE, 0.46);
  pen.context.fillStyle = fillOf(pen.theme, color);
  pen.context.fillRect(-0.14, -0.04, 0.28, 0.08);
  pen.context.fillRect(-0.04, -0.14, 0.08, 0.28);
}

function paintShield(pen: Pen, color: Color): void {
  const outline: CellPair[] = [
    [-0.46, 0],
    [-0.32, 0.38],
    [0.08, 0.36],
    [0.32, 0.22],
    [0.48, 0],
    [0.32, -0.22],
    [0.08, -0.36],
    [-0.32, -0.38],
  ];
  fillPolygon(pen, color, outline);
  strokePath(pen, "paper", 0.11, [
    { row: 0, col: -0.17 },
    { row: 0.14, col: -0.04 },
    { row: -0.14, col: 0.18 },
  ]);
}

/** The hood of a camera, on one side of its body. */
function paintLens(pen: Pen, color: Color): void {
  fillPolygon(pen, color, [
    [-0.06, 0.22],
    [-0.18, 0.44],
    [0.18, 0.44],
    [0.06, 0.22],
  ]);
}

function paintCamera(pen: Pen, color: Color): void {
  pen.context.beginPath();
  pen.context.roundRect(-0.25, -0.25, 0.5, 0.5, 0.11);
  fill(pen, color);
}

function paintCrossedEye(pen: Pen, color: Color): void {
  const { context } = pen;
  context.beginPath();
  context.moveTo(-0.46, 0);
  context.quadraticCurveTo(0, -0.52, 0.46, 0);
  context.quadraticCurveTo(0, 0.52, -0.46, 0);
  context.moveTo(-0.33, 0.36);
  context.lineTo(0.33, -0.36);
  stroke(pen, color, 0.08);
  fillOval(pen, color, CENTRE, 0.26);
}

export const HOLE: TokenLook = { draw: paintHole };
export const MARBLE: TokenLook = { draw: paintMarble };
export const FISH: TokenLook = { draw: paintFish };
export const HOLLOW_FISH: TokenLook = { draw: paintHollowFish, isHollow: true };
export const SPINY_FISH: TokenLook = { draw: paintSpinyFish };
export const SHARK: TokenLook = { draw: paintShark, smallest: 20 };
export const BLOCK: TokenLook = { draw: paintBlock, largest: Infinity };
export const APPLE: TokenLook = { draw: paintApple, smallest: 9 };
export const PAWN: TokenLook = { draw: paintPawn, smallest: 20 };
export const ROBOT: TokenLook = { draw: paintRobot, smallest: 18 };
export const BURST: TokenLook = { draw: paintBurst, smallest: 34, largest: 70 };
export const VIRUS: TokenLook = { draw: paintVirus };
export const VIRUS_WITH_FACE: TokenLook = { draw: paintVirusWithFace };
export const NEW_WALL: TokenLook = { draw: paintNewWall, largest: Infinity };
export const SHIELD: TokenLook = { draw: paintShield };
export const CAMERA: TokenLook = { draw: paintCamera };
export const LENS: TokenLook = { draw: paintLens };
export const CROSSED_EYE: TokenLook = { draw: paintCrossedEye };
