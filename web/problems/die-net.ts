import { type Direction, HEADINGS, type Point, shifted } from "../scene/geometry";
import type { Face } from "../scene/shapes";
import type { Chip, Say } from "./lesson";

export const TOP: Point = { row: 1, col: 1 };
export const DIRECTIONS = Object.keys(HEADINGS) as Direction[];

/** Seen from above: each side folds out from the top, and the bottom from the east side. */
const NET: [Face, Point][] = [
  ["top", TOP],
  ...DIRECTIONS.map((side): [Face, Point] => [side, shifted(TOP, HEADINGS[side])]),
  ["bottom", shifted(TOP, HEADINGS.east, 2)],
];

export function netOf(
  die: Record<Face, number>,
  looks: Partial<Record<Face, Chip["look"]>>,
  say: Say,
) {
  const tiles = NET.map(([face, place]) => ({
    ...place,
    tag: say(`face.${face}`),
    text: String(die[face]),
    look: looks[face],
  }));
  return { title: say("state.net"), tiles };
}
