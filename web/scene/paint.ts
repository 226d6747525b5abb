// The one painter: it draws the moment `progress` of the way from one scene to the next.
import { phase } from "./geometry";
import { paintCube } from "./paint-cube";
import { paintGrid, paintMarker, paintTile } from "./paint-grid";
import { paintArrow, paintLink } from "./paint-link";
import { paintToken } from "./paint-token";
import { paintTrail } from "./paint-trail";
import { drawText, type Pen } from "./pen";
import type { Scene, Shape } from "./shapes";
import type { Theme } from "./theme";
import { fitGrid, type Size } from "./viewport";

type Painter<Drawn> = (pen: Pen, shape: Drawn, before: Drawn, progress: number) => void;

/** From the bottom layer up. */
const PAINTERS: { [Kind in Shape["kind"]]: Painter<Extract<Shape, { kind: Kind }>> } = {
  tile: paintTile,
  link: paintLink,
  arrow: paintArrow,
  label: (pen, label) => drawText(pen, label.text, label.at, label),
  trail: paintTrail,
  token: paintToken,
  cube: paintCube,
  marker: paintMarker,
};

function progressOf(shape: Shape, progress: number): number {
  return shape.during ? phase(progress, ...shape.during) : progress;
}

function paintShapes(pen: Pen, previous: Scene, next: Scene, progress: number): void {
  const earlier = new Map(progress < 1 ? previous.shapes.map((shape) => [shape.id, shape]) : []);
  const leaving = new Map(earlier);
  for (const shape of progress < 1 ? next.shapes : []) {
    leaving.delete(shape.id);
  }
  for (const [kind, painter] of Object.entries(PAINTERS) as [string, Painter<Shape>][]) {
    for (const shape of leaving.values()) {
      if (shape.kind === kind) {
        pen.context.globalAlpha = 1 - progressOf(shape, progress);
        painter(pen, shape, shape, 1);
      }
    }
    for (const shape of next.shapes) {
      if (shape.kind === kind) {
        const before = earlier.get(shape.id);
        const own = progressOf(shape, progress);
        pen.context.globalAlpha = before ? 1 : own;
        painter(pen, shape, before ?? shape, before ? own : 1);
      }
    }
  }
}

export function paint(
  context: CanvasRenderingContext2D,
  size: Size,
  previous: Scene,
  next: Scene,
  progress: number,
  theme: Theme,
): void {
  const { left, top, scale } = fitGrid(next.grid, size);
  const pen = { context, theme, pixel: 1 / scale };
  context.save();
  context.translate(left, top);
  context.scale(scale, scale);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textAlign = "center";
  paintGrid(pen, next.grid);
  paintShapes(pen, previous, next, progress);
  context.restore();
}
