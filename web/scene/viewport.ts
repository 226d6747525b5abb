import type { Point } from "./geometry";
import type { CellWindow, Grid } from "./shapes";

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

function windowOf({ window, first, rows, cols, headroom = 0 }: Grid): CellWindow {
  return window ?? { row: first - headroom, col: first, rows: rows + headroom, cols };
}

/** The grid's own cells that are in its window. */
export function cellsInView(grid: Grid): CellWindow {
  const { row, col, rows, cols } = windowOf(grid);
  const first = { row: Math.max(row, grid.first), col: Math.max(col, grid.first) };
  return {
    ...first,
    rows: Math.min(row + rows, grid.first + grid.rows) - first.row,
    cols: Math.min(col + cols, grid.first + grid.cols) - first.col,
  };
}

/** Looks at the camera's centre, or else at `focus`, but never past the edge of the grid. */
export function fitGrid(grid: Grid, size: Size, camera = WHOLE_BOARD, focus?: Point): Viewport {
  const margin = marginOf(grid);
  const [width, height] = [size.width - 2 * margin, size.height - 2 * margin];
  const shown = windowOf(grid);
  const fitting = Math.min(width / shown.cols, height / shown.rows, LARGEST_CELL_PIXELS);
  const scale = Math.max(0.5, fitting) * camera.zoom;
  const within = (
    wanted: number | undefined,
    first: number,
    cells: number,
    room: number,
  ): number => {
    const middle = first + (cells - 1) / 2;
    const slack = Math.max(0, (cells - room / scale) / 2);
    return Math.max(middle - slack, Math.min(middle + slack, wanted ?? middle));
  };
  const wanted = camera.centre ?? focus;
  const centre = {
    row: within(wanted?.row, shown.row, shown.rows, height),
    col: within(wanted?.col, shown.col, shown.cols, width),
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

export function isOnGrid(grid: Grid, at: Point): boolean {
  const { row, col, rows, cols } = cellsInView(grid);
  return at.row >= row && at.row < row + rows && at.col >= col && at.col < col + cols;
}
