import { type App, prefersReducedMotion } from "../app/app";
import { Clock } from "../app/clock";
import { byId } from "../app/dom";
import type { State } from "../app/state";
import { BoardCanvas } from "../scene/board-canvas";
import type { Point } from "../scene/geometry";
import type { Moment } from "../scene/paint";
import type { Marker, Scene } from "../scene/shapes";
import { type ColorName, DARK, LIGHT } from "../scene/theme";

function markersOf({ pointed, cursor, grabbed, divergence, step }: State): Marker[] {
  const ring = (id: string, at: Point | null, color: ColorName, dashed = false): Marker[] =>
    at ? [{ kind: "marker", id, at, color, dashed }] : [];
  return [
    ...(pointed?.cells ?? []).flatMap((at, index) => ring(`pointed ${index}`, at, "blue")),
    ...ring("traced", divergence?.step === step ? divergence.at : null, "red", true),
    ...ring("grabbed", grabbed, "amber"),
    ...ring("cursor", cursor, "ink", true),
  ];
}

export function connectBoard(app: App): void {
  const canvas = byId<HTMLCanvasElement>("board");
  const boardCanvas = new BoardCanvas(canvas);
  let size = { width: canvas.clientWidth, height: canvas.clientHeight };

  // Outlives its input, so that the board dims instead of flickering while a line is half typed.
  let shown: Moment | null = null;

  let markers: Marker[] = [];
  const marked = (scene: Scene): Scene =>
    markers.length > 0 ? { ...scene, shapes: [...scene.shapes, ...markers] } : scene;

  const clock: Clock = new Clock(app, (isMoving) => {
    const { replay, isDark, camera, shift } = app.state;
    if (replay) {
      const position = prefersReducedMotion() ? Math.ceil(clock.position) : clock.position;
      const { previous, next, progress } = replay.momentAt(position);
      shown = { previous: marked(previous), next: marked(next), progress };
    }
    if (shown) {
      boardCanvas.show({ ...shown, size, camera, shift, theme: isDark ? DARK : LIGHT }, isMoving);
    } else {
      boardCanvas.clear();
    }
  });

  new ResizeObserver(() => {
    size = { width: canvas.clientWidth, height: canvas.clientHeight };
    clock.requestFrame();
  }).observe(canvas);
  // Moving to a screen of another density resizes the window, but not the canvas.
  addEventListener("resize", () => clock.requestFrame());
  app.watch(["isDark", "camera", "shift"], () => clock.requestFrame());

  app.watch(["pointed", "cursor", "grabbed", "divergence", "step"], (state) => {
    markers = markersOf(state);
    clock.requestFrame();
  });
  app.watch(["problem", "linkFault"], () => {
    shown = null;
    clock.requestFrame();
  });
  app.watch(["replay"], ({ replay }) => {
    canvas.classList.toggle("stale", !replay);
    byId("board-notice").hidden = replay !== null;
  });
}
