import type { Frame } from "../../core";
import { type CellPair, type Direction, toPoint } from "../../scene/geometry";
import type { Scene, Shape } from "../../scene/shapes";

export interface Setup {
  rows: number;
  cols: number;
}

export interface State {
  position: CellPair;
  facing: Direction;
  cleaned: number;
  room: number[][];
}

export const CONTENTS = ["dirty", "wall", "clean"];

function cellShape(content: number, row: number, col: number): Shape[] {
  const [at, id] = [{ row, col }, `${content} ${row},${col}`];
  if (CONTENTS[content] === "dirty") {
    return [{ kind: "tile", id, at, color: "ladder", strength: 0.42, during: [0.6, 1] }];
  }
  return CONTENTS[content] === "wall" ? [{ kind: "tile", id, at, color: "wall", strength: 1 }] : [];
}

export function scene({ rows, cols }: Setup, { state, event }: Frame<State>): Scene {
  const at = toPoint(state.position);
  return {
    grid: { rows, cols, first: 0, numbered: true, compass: true },
    shapes: [
      ...state.room.flatMap((cells, row) =>
        cells.flatMap((content, col) => cellShape(content, row, col)),
      ),
      { kind: "token", id: "robot", look: "robot", at, facing: state.facing },
    ],
    focus: at,
    seconds: event.id === "turned" ? 0.35 : 0.6,
  };
}
