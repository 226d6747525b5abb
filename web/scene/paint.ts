// The one painter, for the screen and for exports.

import { areaOf, type DrawItem, drawListOf, touches } from "./draw-list";
import { type Area, between } from "./geometry";
import { paintArrow } from "./paint-arrow";
import { paintBadge } from "./paint-badge";
import { paintGrid, paintMarker, paintNumbers, paintTile } from "./paint-grid";
import { paintToken } from "./paint-token";
import { paintTrail } from "./paint-trail";
import { drawText, type Pen, placed } from "./pen";
import type { Drawing, Grid, Label, Painter, Scene, Shape } from "./shapes";
import type { Theme } from "./theme";
import { type Camera, fitGrid, marginOf, pointAt, type Size, type Viewport } from "./viewport";

/** The moment `progress` of the way from one scene to the next. */
export interface Moment {
  previous: Scene;
  next: Scene;
  progress: number;
}

export interface PaintRequest extends Moment {
  size: Size;
  theme: Theme;
  camera: Camera;
  /** Added to the numbers that are written beside the rows and columns. */
  shift?: number;
}

function paintByLook<Drawn extends { look: Painter<Drawn> }>(
  pen: Pen,
  shape: Drawn,
  before: Drawn,
  progress: number,
): void {
  shape.look(pen, shape, before, progress);
}

function paintLabel(pen: Pen, label: Label): void {
  pen.context.textAlign = label.startsAt ? "left" : "center";
  drawText(pen, label.text, label.at, label);
  pen.context.textAlign = "center";
}

function paintDrawing(pen: Pen, shape: Drawing, before: Drawing, progress: number): void {
  const { at, scale = 1 } = shape;
  placed(pen, at, 0, scale, () => {
    pen.context.translate(-at.col, -at.row);
    shape.look({ ...pen, pixel: pen.pixel / scale }, shape, before, progress);
  });
}

const PAINTERS: { [Kind in Shape["kind"]]: Painter<Extract<Shape, { kind: Kind }>> } = {
  field: paintByLook,
  tile: paintTile,
  link: paintByLook,
  arrow: paintArrow,
  beam: paintByLook,
  label: paintLabel,
  trail: paintTrail,
  token: paintToken,
  gear: paintByLook,
  drawing: paintDrawing,
  cube: paintByLook,
  badge: paintBadge,
  marker: paintMarker,
};

/** A window slides from one step's place to the next. */
function gridAt({ previous, next: { grid }, progress }: Moment): Grid {
  const [from, to] = [previous.grid.window, grid.window];
  return from && to ? { ...grid, window: { ...to, ...between(from, to, progress) } } : grid;
}

function withinWindow(area: Area, { window }: Grid): Area {
  return window
    ? {
        top: Math.max(area.top, window.row - 0.5),
        left: Math.max(area.left, window.col - 0.5),
        bottom: Math.min(area.bottom, window.row + window.rows - 0.5),
        right: Math.min(area.right, window.col + window.cols - 0.5),
      }
    : area;
}

export function viewportOf(request: PaintRequest): Viewport {
  const { previous, next, progress, size, camera } = request;
  const focus = next.focus && between(previous.focus ?? next.focus, next.focus, progress);
  return fitGrid(gridAt(request), size, camera, focus);
}

function areaWithin(viewport: Viewport, { width, height }: Size, inset: number): Area {
  const [first, last] = [
    pointAt(viewport, inset, inset),
    pointAt(viewport, width - inset, height - inset),
  ];
  return { top: first.row, left: first.col, bottom: last.row, right: last.col };
}

/** With `only`, just what touches those areas is drawn; the caller clips to them. */
export function paint(
  context: CanvasRenderingContext2D,
  request: PaintRequest,
  only?: { items: DrawItem[]; areas: Area[] },
): void {
  const grid = gridAt(request);
  const viewport = viewportOf(request);

  const isZoomed = request.camera.zoom > 1;
  const inset = isZoomed ? marginOf(grid) - 5 : 0;
  const visible = withinWindow(areaWithin(viewport, request.size, inset), grid);
  const areas = only?.areas ?? [visible];
  const pen = { context, theme: request.theme, pixel: 1 / viewport.scale, areas };
  context.save();
  context.translate(viewport.left, viewport.top);
  context.scale(viewport.scale, viewport.scale);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textAlign = "center";
  if (grid.numbered) {
    const view = withinWindow(areaWithin(viewport, request.size, marginOf(grid)), grid);
    paintNumbers(pen, grid, request.shift ?? 0, view, only?.areas);
  }
  if (isZoomed || grid.window) {
    context.beginPath();
    context.rect(
      visible.left,
      visible.top,
      visible.right - visible.left,
      visible.bottom - visible.top,
    );
    context.clip();
  }
  paintGrid(pen, grid);
  for (const item of only?.items ?? drawListOf(request.previous, request.next, request.progress)) {
    const area = areaOf(item, pen.pixel);
    if (item.alpha > 0 && areas.some((wanted) => touches(item, area, wanted))) {
      context.globalAlpha = item.alpha;
      (PAINTERS[item.shape.kind] as Painter<Shape>)(pen, item.shape, item.before, item.progress);
    }
  }
  context.restore();
}
