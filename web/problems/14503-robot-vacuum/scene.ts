import {
  type CellPair,
  type Direction,
  HEADINGS,
  type Point,
  shifted,
  toPoint,
} from "../../scene/geometry";
import { BURST, ROBOT } from "../../scene/looks";
import { paintBricks, paintDirt } from "../../scene/paint-field";
import type { Field, Scene, Shape } from "../../scene/shapes";
import type { Frame } from "../../wasm/core";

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

export function fieldOf(room: number[][], content: "dirty" | "wall"): Field {
  const code = CONTENTS.indexOf(content);
  const values = room.map((cells) => cells.map((each) => Number(each === code)));
  const look = content === "wall" ? paintBricks : paintDirt;
  return { kind: "field", id: content, look, at: { row: 0, col: 0 }, values, during: [0.6, 1] };
}

export const robotShape = (at: Point, facing: Direction): Shape => ({
  kind: "token",
  id: "robot",
  look: ROBOT,
  at,
  facing,
});

/** The cell that the robot turned to, and found no dirt on. */
export const lookShape = (at: Point): Shape => ({
  kind: "tile",
  id: `ahead ${at.row},${at.col}`,
  at,
  color: "amber",
  strength: 0.25,
  outline: "solid",
  during: [0.2, 0.5],
});

export const bumpShape = (at: Point): Shape => ({ kind: "token", id: "bump", look: BURST, at });

export function scene({ rows, cols }: Setup, { state, event }: Frame<State>): Scene {
  const at = toPoint(state.position);
  const ahead = (cells: number) => shifted(at, HEADINGS[state.facing], cells);
  return {
    grid: { rows, cols, first: 0, numbered: true, compass: true },
    shapes: [
      fieldOf(state.room, "dirty"),
      fieldOf(state.room, "wall"),
      ...(event.id === "turned" ? [lookShape(ahead(1))] : []),
      ...(event.id === "stopped" ? [bumpShape(ahead(-0.62))] : []),
      robotShape(at, state.facing),
    ],
    focus: at,
    seconds: event.id === "turned" ? 0.35 : 0.6,
  };
}
