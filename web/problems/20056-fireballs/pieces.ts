// Where each fireball is drawn, and how it gets there in each phase.
import type { State } from "#layers/20056";
import { angleOf, type Point, shifted, toPoint } from "../../scene/geometry";
import { BEARINGS, inCrowd, type Piece } from "../../scene/pieces";
import { signOf } from "../lesson";
import { BLAZE, FIREBALL, SMOKE, TAG } from "./looks";

export type Ball = State["balls"][number];
export type Crowd = State["crowds"][number];

interface Spot {
  at: Point;
  size: number;
}

const [LONE_SIZE, PART_SIZE, BLAZE_SIZE, TAG_SIZE] = [0.68, 0.4, 0.92, 0.5];
const TAG_OFFSET = { row: 0.35, col: 0.24 };

export const colorOf = ({ code }: Ball) => (code % 2 ? "blue" : "red");

/** The cell that it flew from, which is outside the board if it crossed an edge. */
export const originOf = ({ cell, way, flown }: Ball): Point =>
  shifted(toPoint(cell), BEARINGS[way], -flown);

export const loneSpot = (at: Point): Spot => ({ at, size: LONE_SIZE });

/** The four parts stand round the middle of their cell, each on the side that it faces. */
const partSpot = (cell: Point, { way, code }: Ball): Spot => ({
  at: shifted(cell, BEARINGS[way], code % 2 ? 0.26 : 0.32),
  size: PART_SIZE,
});

export const ballPiece = (ball: Ball, spot: Spot): Piece => ({
  ...spot,
  look: FIREBALL,
  angle: angleOf(BEARINGS[ball.way]),
  color: colorOf(ball),
  text: String(ball.mass),
});

export const blazePiece = (at: Point, mass: number): Piece => ({
  look: BLAZE,
  at,
  size: BLAZE_SIZE,
  color: "red",
  text: String(mass),
});

export const smokePiece = (at: Point): Piece => ({
  look: SMOKE,
  at,
  size: 0.7,
  color: "stone",
  text: "0",
});

export const tagPiece = (at: Point, text: string): Piece => ({
  look: TAG,
  at,
  size: TAG_SIZE,
  color: "paper",
  text,
});

/** A fireball with its spot, and whether it shares its cell or is one of four new parts. */
interface Placed {
  ball: Ball;
  spot: Spot;
  isCrowded: boolean;
  isNew: boolean;
}

export function placeBalls({ balls, newCount, phase }: State, side: number): Placed[] {
  const keyOf = ({ cell: [row, col] }: Ball) => (row - 1) * side + col - 1;
  const counts = new Uint16Array(side * side);
  const ranks = balls.map((ball) => {
    const rank = counts[keyOf(ball)] ?? 0;
    counts[keyOf(ball)] = rank + 1;
    return rank;
  });
  return balls.map((ball, index) => {
    const [cell, count] = [toPoint(ball.cell), counts[keyOf(ball)] ?? 1];
    const isNew = index >= balls.length - newCount;
    const { at, size } = inCrowd(cell, ranks[index] ?? 0, count);
    const landed = count > 1 ? { at, size: 0.9 * size } : loneSpot(cell);
    const spot = isNew && phase !== "fly" ? partSpot(cell, ball) : landed;
    return { ball, spot, isCrowded: count > 1, isNew };
  });
}

function movingBall({ ball, spot, isCrowded, isNew }: Placed, phase: State["phase"]): Piece {
  const [piece, cell] = [ballPiece(ball, spot), toPoint(ball.cell)];
  if (phase === "fly") {
    return { ...piece, from: isNew ? partSpot(originOf(ball), ball) : loneSpot(originOf(ball)) };
  }
  if (phase === "merge" && isCrowded) {
    return { ...piece, at: cell, size: 0.3, from: spot, during: [0, 0.7] };
  }
  return phase === "split" && isNew
    ? { ...piece, from: { at: cell, size: 0.3 }, during: [0.1, 0.8] }
    : piece;
}

function crowdPieces({ cell, sums, parts }: Crowd): Piece[] {
  if (!sums) {
    return [];
  }
  const blaze = blazePiece(toPoint(cell), sums.mass);
  return parts
    ? [{ ...blaze, size: 0, from: { size: BLAZE_SIZE }, during: [0, 0.8] }]
    : [{ ...blaze, from: { size: 0 }, during: [0.1, 0.8] }];
}

export function firePieces(placed: Placed[], { phase, crowds }: State): Piece[] {
  return [...placed.map((each) => movingBall(each, phase)), ...crowds.flatMap(crowdPieces)];
}

/** A lone fireball carries its direction and speed. Four parts share one tag, with their speed. */
export function tagPieces(placed: Placed[], { phase }: State): Piece[] {
  return placed.flatMap(({ ball, isCrowded, isNew }): Piece[] => {
    const cell = toPoint(ball.cell);
    if (isNew && phase !== "fly") {
      const tag = { ...tagPiece(cell, String(ball.speed)), size: 0.36 };
      const from = phase === "split" ? { alpha: 0 } : undefined;
      return ball.code < 2 ? [{ ...tag, from, during: [0.7, 1] }] : [];
    }
    const tag = tagPiece(shifted(cell, TAG_OFFSET), `${signOf(ball.way)}${ball.speed}`);
    if (phase !== "fly") {
      return isCrowded ? [] : [tag];
    }
    const from = { at: shifted(originOf(ball), TAG_OFFSET), alpha: isNew ? 0 : 1 };
    return [{ ...tag, alpha: isCrowded ? 0 : 1, from }];
  });
}
