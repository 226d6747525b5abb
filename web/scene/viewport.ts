import type { Point } from "./geometry";
import type { Grid } from "./shapes";

export interface Size {
  width: number;
  height: number;
}

/** A point (row, col) is drawn at (left + col * scale, top + row * scale). */
export interface Viewport {
  left: number;
  top: number;
  scale: number;
}

const LARGEST_CELL_PIXELS = 104;

/** Centres the grid, leaving room for its numbers and for a crash into its wall. */
export function fitGrid(grid: Grid, { width, height }: Size): Viewport {
  const margin = grid.numbered ? 28 : 6;
  const fitting = Math.min((width - 2 * margin) / grid.cols, (height - 2 * margin) / grid.rows);
  const scale = Math.max(0.5, Math.min(fitting, LARGEST_CELL_PIXELS));
  return {
    left: width / 2 - (grid.first + (grid.cols - 1) / 2) * scale,
    top: height / 2 - (grid.first + (grid.rows - 1) / 2) * scale,
    scale,
  };
}

export function isOnGrid({ rows, cols, first }: Grid, { row, col }: Point): boolean {
  return row >= first && row < first + rows && col >= first && col < first + cols;
}

/** The cell under a pixel, or null off the grid. */
export function cellAt(grid: Grid, size: Size, x: number, y: number): Point | null {
  const { left, top, scale } = fitGrid(grid, size);
  const cell = { row: Math.round((y - top) / scale), col: Math.round((x - left) / scale) };
  return isOnGrid(grid, cell) ? cell : null;
}
