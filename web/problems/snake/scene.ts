import type { Frame } from "../../core";
import { between, type CellPair, type Direction, type Point, toPoint } from "../../scene/geometry";
import type { Scene, Shape } from "../../scene/shapes";

export interface Setup {
  size: number;
  turns: { second: number; turn: "left" | "right" }[];
}

export interface State {
  direction: Direction;
  turnsMade: number;
  body: [CellPair, ...CellPair[]];
  apples: CellPair[];
  crash?: CellPair;
}

export function scene({ size }: Setup, { state }: Frame<State>): Scene {
  const cells = state.body.map(toPoint) as [Point, ...Point[]];
  const shapes: Shape[] = state.apples.map((apple) => ({
    kind: "token",
    id: `apple ${apple}`,
    look: "apple",
    at: toPoint(apple),
    during: [0.3, 0.6],
  }));
  shapes.push({
    kind: "trail",
    id: "snake",
    cells,
    facing: state.direction,
    crashed: state.crash !== undefined,
  });
  if (state.crash) {
    const at = between(cells[0], toPoint(state.crash), 0.62);
    shapes.push({ kind: "token", id: "crash", look: "burst", at, during: [0.35, 0.5] });
  }
  return {
    grid: { rows: size, cols: size, first: 1, numbered: true, walled: true },
    shapes,
    seconds: state.crash ? 0.7 : 0.4,
  };
}
