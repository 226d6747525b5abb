import { type App, prefersStillness } from "../app";
import { Clock } from "../clock";
import { byId } from "../dom";
import type { Point } from "../scene/geometry";
import { paint } from "../scene/paint";
import type { Marker, Scene } from "../scene/shapes";
import { DARK, LIGHT, type Role } from "../scene/theme";
import type { State } from "../state";

function markersOf({ pointed, cursor, grabbed }: State): Marker[] {
  const ring = (id: string, at: Point | null, color: Role, dashed = false): Marker[] =>
    at ? [{ kind: "marker", id, at, color, dashed }] : [];
  return [
    ...(pointed?.cells ?? []).flatMap((at, index) => ring(`pointed ${index}`, at, "route")),
    ...ring("grabbed", grabbed, "focus"),
    ...ring("cursor", cursor, "ink", true),
  ];
}

export function connectBoard(app: App): void {
  const canvas = byId<HTMLCanvasElement>("board");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const darkScheme = matchMedia("(prefers-color-scheme: dark)");
  let size = { width: canvas.clientWidth, height: canvas.clientHeight };

  // Outlives its input, so that the board dims instead of flickering while a line is half typed.
  let shown: { previous: Scene; next: Scene; progress: number } | null = null;

  let markers: Marker[] = [];
  const marked = (scene: Scene): Scene =>
    markers.length > 0 ? { ...scene, shapes: [...scene.shapes, ...markers] } : scene;

  const clock: Clock = new Clock(app, () => {
    const { replay } = app.state;
    if (replay) {
      const step = Math.ceil(clock.position);
      const progress = prefersStillness() ? 1 : clock.position - step + 1;
      const previous = replay.at(progress < 1 ? step - 1 : step).scene;
      const next = replay.at(step).scene;
      shown = { previous: marked(previous), next: marked(next), progress };
    }
    const density = devicePixelRatio;
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, size.width + 1, size.height + 1);
    if (shown) {
      const theme = darkScheme.matches ? DARK : LIGHT;
      paint(context, size, shown.previous, shown.next, shown.progress, theme);
    }
  });

  new ResizeObserver(() => {
    size = { width: canvas.clientWidth, height: canvas.clientHeight };
    clock.requestFrame();
  }).observe(canvas);
  darkScheme.addEventListener("change", () => clock.requestFrame());

  app.watch(["pointed", "cursor", "grabbed"], (state) => {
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
