// What a step points out. It is one shape, so that nothing of the step before lingers.
import { type Point, phase, shifted } from "../../scene/geometry";
import { stroke } from "../../scene/pen";
import { covering } from "../../scene/pieces";
import type { Drawing } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";
import { GRID } from "./boards";

/** The part of a slide after which the block is at rest. */
export const LANDED = 0.8;

interface Outline {
  /** The middles of its first and last cells. */
  first: Point;
  last: Point;
  /** How far it goes from them, in cells. */
  reach: number;
  color: ColorName;
  /** The part of the step at which it begins to show. */
  from: number;
  isDashed?: boolean;
}

const paintOutlines: Drawing<Outline[]>["look"] = (pen, { data }, _, progress) => {
  const { context, pixel } = pen;
  const alpha = context.globalAlpha;
  for (const { first, last, reach, color, from, isDashed } of data) {
    const { row, col } = shifted(last, first, -1);
    context.globalAlpha = alpha * phase(progress, from, from + 1 - LANDED);
    context.beginPath();
    context.roundRect(first.col - reach, first.row - reach, col + 2 * reach, row + 2 * reach, 0.08);
    context.setLineDash(isDashed ? [0.08, 0.14] : []);
    stroke(pen, color, Math.max(isDashed ? 0.04 : 0.09, 1.5 * pixel));
  }
};

export const outlinesOf = (data: Outline[]): Drawing<Outline[]> => ({
  ...{ kind: "drawing", id: "outlines", look: paintOutlines },
  ...covering(GRID),
  data,
});

/** A bar on the far side of a tile that can go no further. */
export function stopAt(cell: Point, way: Point): Outline {
  const edge = shifted(cell, way, 0.5);
  const across = { row: way.col, col: way.row };
  const [first, last] = [shifted(edge, across, -0.28), shifted(edge, across, 0.28)];
  return { first, last, reach: 0.04, color: "amber", from: LANDED };
}

export function gapAt(cell: Point): Outline {
  return { first: cell, last: cell, reach: 0.34, color: "ink", from: LANDED, isDashed: true };
}

export function lineFrom(first: Point, last: Point, isFull: boolean): Outline {
  return { first, last, reach: 0.45, color: isFull ? "amber" : "red", from: 0 };
}
