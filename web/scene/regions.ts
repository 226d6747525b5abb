// Groups of cells, and lines along the sides of cells, each as one shape however many there are.
import { fillOf } from "./colors";
import { type Direction, HEADINGS, type Point, shifted } from "./geometry";
import { stroke } from "./pen";
import { covering } from "./pieces";
import type { Drawing, Grid } from "./shapes";
import type { ColorName } from "./theme";

const DISTINCT_COLORS: ColorName[] = ["blue", "amber", "green", "pink", "sky", "brown", "red"];

/** For things that are numbered from 1. Colours repeat, so the number must show too. */
export const colorOfNumber = (number: number): ColorName =>
  DISTINCT_COLORS[(number - 1) % DISTINCT_COLORS.length] ?? "stone";

export interface Side {
  cell: Point;
  side: Direction;
}

/** `width` is in cells. */
type Sides = Drawing<{ sides: Side[]; color: ColorName; width: number; isDashed?: boolean }>;

const paintSides: Sides["look"] = (pen, { data: { sides, color, width, isDashed } }) => {
  const { context } = pen;
  context.beginPath();
  for (const { cell, side } of sides) {
    const way = HEADINGS[side];
    const { row, col } = shifted(cell, way, 0.5);
    context.moveTo(col - way.row / 2, row - way.col / 2);
    context.lineTo(col + way.row / 2, row + way.col / 2);
  }
  context.setLineDash(isDashed ? [0.1, 0.2] : []);
  stroke(pen, color, Math.max(width, pen.pixel));
};

/** Thin walls or borders. A shape with a new id fades in. */
export function sidesOn(grid: Grid, id: string, data: Sides["data"]): Sides {
  return { kind: "drawing", id, look: paintSides, ...covering(grid), data };
}

/** The sides round each group. `groups` has each cell's group from 1, or 0 for none. */
export function outlineOf(groups: number[][], first: number): Side[] {
  const sides: Side[] = [];
  const ways = Object.entries(HEADINGS) as [Direction, Point][];
  groups.forEach((cells, row) => {
    cells.forEach((group, col) => {
      for (const [side, way] of group ? ways : []) {
        if (groups[row + way.row]?.[col + way.col] !== group) {
          sides.push({ cell: { row: row + first, col: col + first }, side });
        }
      }
    });
  });
  return sides;
}

type Groups = Drawing<{ groups: number[][]; strength: number; color?: ColorName }>;

const paintGroups: Groups["look"] = ({ context, theme }, { at, data }) => {
  context.globalAlpha *= data.strength;
  data.groups.forEach((cells, row) => {
    cells.forEach((group, col) => {
      if (group) {
        context.fillStyle = fillOf(theme, data.color ?? colorOfNumber(group));
        context.fillRect(at.col + col - 0.5, at.row + row - 0.5, 1, 1);
      }
    });
  });
};

/** Tints each group in its own colour, or all in `color`. */
export function groupsOn(grid: Grid, id: string, data: Groups["data"]): Groups {
  return { kind: "drawing", id, look: paintGroups, ...covering(grid), data };
}
