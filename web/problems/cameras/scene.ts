import type { Frame } from "../../core";
import { signsOn, tilesOn } from "../../scene/cells";
import { type CellPair, type Direction, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import type { Scene, Shape } from "../../scene/shapes";

export interface Setup {
  rows: number;
  cols: number;
  walls: CellPair[];
}

export interface Camera {
  cell: CellPair;
  type: number;
  /** How many cells far it sees, for each way that it looks. */
  looks: Partial<Record<Direction, number>>;
}

export interface State {
  cameras: Camera[];
  blind: CellPair[];
  watched: CellPair[];
}

/** Opposite looks along one line run side by side. */
const LANE = 0.09;

function cameraShapes({ cell, type, looks }: Camera): Shape[] {
  const at = toPoint(cell);
  const rays = Object.entries(looks).map(([way, length]): Shape => {
    const heading = HEADINGS[way as Direction];
    const start = shifted(at, { row: heading.col, col: -heading.row }, LANE);
    const points = [shifted(start, heading, 0.24), shifted(start, heading, length + 0.42)];
    return { kind: "arrow", id: `look ${cell} ${way}`, points, color: "blue", during: [0, 0.5] };
  });
  return [
    ...rays,
    { kind: "tile", id: `camera ${cell}`, at, color: "blue", strength: 0.2, outline: "solid" },
    { kind: "badge", id: `type ${cell}`, at, text: String(type), color: "ink" },
  ];
}

export function scene({ rows, cols, walls }: Setup, { state, event }: Frame<State>): Scene {
  const isOn = event.id !== "started" && event.id !== "settled";
  return {
    grid: { rows, cols, first: 1, numbered: true, walled: true },
    shapes: [
      ...tilesOn(walls, "wall", { color: "wall", strength: 1 }),
      ...tilesOn(state.watched, "watched", { color: "amber", strength: 0.3 }),
      ...signsOn(isOn ? state.blind : [], "✕", "red"),
      ...state.cameras.flatMap(cameraShapes),
    ],
    focus: toPoint(state.cameras[0]?.cell ?? [1, 1]),
    seconds: 1.1,
  };
}
