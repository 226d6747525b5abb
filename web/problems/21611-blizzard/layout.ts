// The board shows the spiral's own numbers and none for rows and columns, so it counts from 0.
import type { CellPair, Setup } from "#layers/21611";
import { type Point, samePoint } from "../../scene/geometry";
import type { Grid } from "../../scene/shapes";

/** How many cells of the straight line are in view. */
const MOST_SLOTS = 24;

export const pointOf = ([row, col]: CellPair): Point => ({ row: row - 1, col: col - 1 });

interface Layout {
  grid: Grid;
  /** By a cell's number. The first is the shark's. */
  spiral: Point[];
  /** `at` is the centre of the line, and `slot` the width of one of its cells. */
  line: { at: Point; slot: number; slots: number };
}

const layouts = new WeakMap<Setup, Layout>();

export function layoutOf(setup: Setup): Layout {
  let layout = layouts.get(setup);
  if (!layout) {
    const { size } = setup;
    const [width, slots] = [1.5 * size, Math.min(size * size - 1, MOST_SLOTS)];
    const slot = width / (slots + 2);
    const window = {
      row: -0.4 * slot,
      col: (size - width) / 2,
      rows: size + 3.5 * slot,
      cols: width,
    };
    layout = {
      grid: { rows: size, cols: size, first: 0, walled: true, window },
      spiral: setup.spiral.map(pointOf),
      line: { at: { row: size - 0.5 + 1.8 * slot, col: (size - 1) / 2 }, slot, slots },
    };
    layouts.set(setup, layout);
  }
  return layout;
}

export const numberAt = (setup: Setup, at: Point): number =>
  layoutOf(setup).spiral.findIndex((point) => samePoint(point, at));
