// Zooming and panning the board: by buttons, wheel, drag and pinch.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { between, distance, type Point, shifted } from "../scene/geometry";
import { fitGrid, pointAt, WHOLE_BOARD } from "../scene/viewport";
import { gridOf, viewportOnScreen } from "./board-coordinates";

/** A board with cells this large has nothing more to show. */
const READABLE_CELL_PIXELS = 30;
const LARGEST_CELL_PIXELS = 80;
const LEAST_DRAG_PIXELS = 6;

/** `anchor` stays where it is on the screen. With none, a camera that was following goes on. */
export function zoomBy(app: App, factor: number, anchor?: Point): void {
  const { camera } = app.state;
  const viewport = viewportOnScreen(app);
  if (viewport) {
    const most = Math.max(1, (camera.zoom * LARGEST_CELL_PIXELS) / viewport.scale);
    const zoom = Math.min(camera.zoom * factor, most);
    const centre = anchor ? between(anchor, viewport.centre, camera.zoom / zoom) : camera.centre;
    app.update({ camera: zoom > 1.01 ? { zoom, centre } : WHOLE_BOARD });
  }
}

/** `by` is in pixels. */
export function pan(app: App, by: Point): void {
  const { zoom } = app.state.camera;
  const viewport = viewportOnScreen(app);
  if (viewport && zoom > 1) {
    app.update({ camera: { zoom, centre: shifted(viewport.centre, by, 1 / viewport.scale) } });
  }
}

export function toggleFollowing(app: App): void {
  const { zoom, centre } = app.state.camera;
  if (zoom === 1) {
    zoomBy(app, 4);
  } else {
    app.update({
      camera: { zoom, centre: centre ? null : (viewportOnScreen(app)?.centre ?? null) },
    });
  }
}

function connectDragging(app: App, board: HTMLElement): void {
  // Each pointer's place on the screen, with row for y and col for x.
  const pointers = new Map<number, Point>();
  let isDragging = false;
  board.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    pointers.set(pointerId, { row: clientY, col: clientX });
    board.setPointerCapture(pointerId);
    isDragging = false;
  });
  board.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const [from, to] = [pointers.get(pointerId), { row: clientY, col: clientX }];
    const viewport = from && viewportOnScreen(app);
    isDragging ||= from !== undefined && distance(from, to) >= LEAST_DRAG_PIXELS;
    if (!from || !viewport || !isDragging || board.classList.contains("draggable")) {
      return;
    }
    pointers.set(pointerId, to);
    const other = [...pointers.values()].find((place) => place !== to);
    if (other) {
      const factor = distance(other, to) / Math.max(1, distance(other, from));
      zoomBy(app, factor, pointAt(viewport, other.col, other.row));
    } else {
      pan(app, shifted(from, to, -1));
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    board.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  }
}

export function connectCamera(app: App): void {
  const board = byId("board");
  const controls = byId("zoom");
  byId("zoom-in").addEventListener("click", () => zoomBy(app, 2));
  byId("zoom-out").addEventListener("click", () => zoomBy(app, 0.5));
  byId("follow").addEventListener("click", () => toggleFollowing(app));
  connectDragging(app, board);

  board.addEventListener(
    "wheel",
    (event) => {
      const viewport = viewportOnScreen(app);
      // Where the page or a blog round it scrolls, the plain wheel scrolls and does not zoom.
      const pageScrolls =
        document.documentElement.scrollHeight > innerHeight || app.state.view === "embed";
      if (viewport && !controls.hidden && (event.ctrlKey || !pageScrolls)) {
        event.preventDefault();
        const notches = Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 20 : 100)));
        zoomBy(app, 1.3 ** -notches, pointAt(viewport, event.clientX, event.clientY));
      }
    },
    { passive: false },
  );

  // The size is kept, because asking for it after every keystroke would force a layout.
  let size = { width: board.clientWidth, height: board.clientHeight };
  const showControls = (): void => {
    const { zoom, centre } = app.state.camera;
    const grid = gridOf(app);
    controls.hidden = !grid || (zoom === 1 && fitGrid(grid, size).scale >= READABLE_CELL_PIXELS);
    board.classList.toggle("zoomed", zoom > 1);
    byId("follow").setAttribute("aria-pressed", String(zoom > 1 && !centre));
  };
  new ResizeObserver(() => {
    size = { width: board.clientWidth, height: board.clientHeight };
    showControls();
  }).observe(board);
  app.watch(["replay", "camera"], showControls);
}
