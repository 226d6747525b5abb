import type { Frame } from "../../core";
import { type CellPair, type Direction, toPoint } from "../../scene/geometry";
import type { Field, Scene } from "../../scene/shapes";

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

function fieldOf(
  room: number[][],
  content: string,
  look: Pick<Field, "color" | "strength" | "during">,
): Field {
  const code = CONTENTS.indexOf(content);
  const values = room.map((cells) => cells.map((each) => Number(each === code)));
  return { ...look, kind: "field", id: content, at: { row: 0, col: 0 }, values, full: 1 };
}

export function scene({ rows, cols }: Setup, { state, event }: Frame<State>): Scene {
  const at = toPoint(state.position);
  return {
    grid: { rows, cols, first: 0, numbered: true, compass: true },
    shapes: [
      fieldOf(state.room, "dirty", { color: "brown", strength: 0.42, during: [0.6, 1] }),
      fieldOf(state.room, "wall", { color: "wall", strength: 1 }),
      { kind: "token", id: "robot", look: "robot", at, facing: state.facing },
    ],
    focus: at,
    seconds: event.id === "turned" ? 0.35 : 0.6,
  };
}
