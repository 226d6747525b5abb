import type { Point } from "./geometry";
import type { Grid } from "./shapes";

export interface Size {
  width: number;
  height: number;
}

export interface Camera {
  /** 1 shows the whole board. */
  zoom: number;
  /** Null follows the scene's focus. */
  centre: Point | null;
}

export const WHOLE_BOARD: Camera = { zoom: 1, centre: null };

/** A point (row, col) is drawn at (left + col * scale, top + row * scale). */
export interface Viewport {
  left: number;
  top: number;
  scale: number;
  centre: Point;
}

const LARGEST_CELL_PIXELS = 104;

/** Room for the grid's numbers, and for a crash into its wall. */
export function marginOf(grid: Grid): number {
  return grid.numbered ? 28 : 6;
}

/** Looks at the camera's centre, or else at `focus`, but never past the edge of the grid. */
export function fitGrid(grid: Grid, size: Size, camera = WHOLE_BOARD, focus?: Point): Viewport {
  const margin = marginOf(grid);
  const [width, height] = [size.width - 2 * margin, size.height - 2 * margin];
  const { first, headroom = 0 } = grid;
  const rows = grid.rows + headroom;
  const fitting = Math.min(width / grid.cols, height / rows, LARGEST_CELL_PIXELS);
  const scale = Math.max(0.5, fitting) * camera.zoom;
  const within = (
    wanted: number | undefined,
    from: number,
    cells: number,
    room: number,
  ): number => {
    const middle = from + (cells - 1) / 2;
    const slack = Math.max(0, (cells - room / scale) / 2);
    return Math.max(middle - slack, Math.min(middle + slack, wanted ?? middle));
  };
  const wanted = camera.centre ?? focus;
  const centre = {
    row: within(wanted?.row, first - headroom, rows, height),
    col: within(wanted?.col, first, grid.cols, width),
  };
  return {
    left: size.width / 2 - centre.col * scale,
    top: size.height / 2 - centre.row * scale,
    scale,
    centre,
  };
}

export function pointAt({ left, top, scale }: Viewport, x: number, y: number): Point {
  return { row: (y - top) / scale, col: (x - left) / scale };
}

export function isOnGrid({ rows, cols, first }: Grid, { row, col }: Point): boolean {
  return row >= first && row < first + rows && col >= first && col < first + cols;
}
