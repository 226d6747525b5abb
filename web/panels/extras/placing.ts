// The app's state holds the points at which cells are drawn, since markers stand there. On most
// boards such a point is the cell itself.
import type { App } from "../../app/app";
import type { Point } from "../../scene/geometry";
import { isOnGrid, pointAt } from "../../scene/viewport";
import { gridOf, viewportOnScreen } from "../board-coordinates";

export function cellAt(app: App, point: Point): Point {
  const rounded = { row: Math.round(point.row), col: Math.round(point.col) };
  return gridOf(app)?.placing?.cellAt(point) ?? rounded;
}

export function pointOf(app: App, cell: Point): Point {
  return gridOf(app)?.placing?.pointOf(cell) ?? cell;
}

/** The point of the cell under the pointer. */
export function cellUnder(app: App, { clientX, clientY }: PointerEvent): Point | null {
  const [grid, viewport] = [gridOf(app), viewportOnScreen(app)];
  if (!grid || !viewport) {
    return null;
  }
  const cell = cellAt(app, pointAt(viewport, clientX, clientY));
  return isOnGrid(grid, cell) ? pointOf(app, cell) : null;
}
