import type { App } from "../app/app";
import { byId } from "../app/dom";
import type { Grid } from "../scene/shapes";
import { fitGrid, type Viewport } from "../scene/viewport";

export function gridOf({ state }: App): Grid | undefined {
  return state.replay?.at(state.step).scene.grid;
}

/** In the window's pixels, not the canvas's. */
export function viewportOnScreen({ state }: App, camera = state.camera): Viewport | undefined {
  const scene = state.replay?.at(state.step).scene;
  const frame = byId("board").getBoundingClientRect();
  const viewport = scene && fitGrid(scene.grid, frame, camera, scene.focus);
  return (
    viewport && { ...viewport, left: viewport.left + frame.left, top: viewport.top + frame.top }
  );
}
