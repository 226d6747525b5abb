// Where the rings lie. A cell's row is its disc and its column is its place, both from 0.
import type { Setup } from "#layers/17822";
import { angleOf, distance, type Point, shifted } from "../../scene/geometry";
import type { Grid, Placing } from "../../scene/shapes";

/** These are in widths of a ring. The spacing leaves room between two numbers for a disc's name. */
const [SMALLEST_INNER_RADIUS, SPACING, MARGIN] = [1.35, 1.35, 0.6];

export interface Rings {
  rows: number;
  cols: number;
  centre: Point;
  /** The width of a ring, in cells. */
  unit: number;
  /** Of the middle of the first ring, in widths. */
  inner: number;
}

/** Of a place, which may have a fraction. The first is at the top. */
export const angleAt = ({ cols }: Rings, col: number): number =>
  (2 * Math.PI * col) / cols - Math.PI / 2;

export function pointOn(rings: Rings, { row, col }: Point): Point {
  const angle = angleAt(rings, col);
  const outwards = { row: Math.sin(angle), col: Math.cos(angle) };
  return shifted(rings.centre, outwards, rings.unit * (rings.inner + row));
}

function cellOn({ cols, centre, unit, inner }: Rings, point: Point): Point {
  const turns = angleOf(shifted(point, centre, -1)) / (2 * Math.PI) + 1.25;
  const row = Math.round(distance(centre, point) / unit - inner);
  return { row, col: Math.round(turns * cols) % cols };
}

interface Layout {
  rings: Rings;
  grid: Grid;
  placing: Placing;
  /** Of the square in view, in cells. */
  side: number;
}

const layouts = new WeakMap<Setup, Layout>();

/** The window holds the whole grid, so that keys and screen readers reach each of its cells. */
export function layoutOf(setup: Setup): Layout {
  let layout = layouts.get(setup);
  if (!layout) {
    const { rows, cols } = setup;
    const inner = Math.max(SMALLEST_INNER_RADIUS, (SPACING * cols) / (2 * Math.PI));
    const widths = 2 * (inner + rows - 0.5 + MARGIN);
    const side = Math.max(widths, cols + 2);
    const middle = side / 2 - 1.5;
    const rings = { rows, cols, centre: { row: middle, col: middle }, unit: side / widths, inner };
    const placing: Placing = {
      pointOf: (cell) => pointOn(rings, cell),
      cellAt: (point) => cellOn(rings, point),
    };
    const window = { row: -1, col: -1, rows: side, cols: side };
    layout = { rings, placing, side, grid: { rows, cols, first: 0, blank: true, window, placing } };
    layouts.set(setup, layout);
  }
  return layout;
}
