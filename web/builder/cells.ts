import type { App } from "../app";
import { byId } from "../dom";
import type { Point } from "../scene/geometry";
import type { Grid } from "../scene/shapes";
import { cellAt } from "../scene/viewport";

export function gridOf({ state }: App): Grid | undefined {
  return state.replay?.at(state.step).scene.grid;
}

export function cellUnder(app: App, { clientX, clientY }: PointerEvent): Point | null {
  const grid = gridOf(app);
  const frame = byId("board").getBoundingClientRect();
  return grid ? cellAt(grid, frame, clientX - frame.left, clientY - frame.top) : null;
}
