import type { Frame, Setup } from "#layers/14503";
import { type Direction, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { BURST, ROBOT } from "../../scene/looks";
import { paintBricks, paintDirt } from "../../scene/paint-field";
import type { Field, Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH } from "../lesson";

export const CONTENTS = ["dirty", "wall", "clean"];

function fieldOf(room: number[][], content: "dirty" | "wall"): Field {
  const code = CONTENTS.indexOf(content);
  const values = room.map((cells) => cells.map((each) => Number(each === code)));
  const look = content === "wall" ? paintBricks : paintDirt;
  return { kind: "field", id: content, look, at: { row: 0, col: 0 }, values, during: [0.6, 1] };
}

const robotShape = (at: Point, facing: Direction): Shape => ({
  kind: "token",
  id: "robot",
  look: ROBOT,
  at,
  facing,
});

/** The cell that the robot turned to, and found no dirt on. */
const lookShape = (at: Point): Shape => ({
  kind: "tile",
  id: `ahead ${at.row},${at.col}`,
  at,
  color: "amber",
  strength: 0.25,
  outline: "solid",
  during: [0.2, 0.5],
});

const bumpShape = (at: Point): Shape => ({ kind: "token", id: "bump", look: BURST, at });

export function scene({ rows, cols }: Setup, { state, event }: Frame): Scene {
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

export const legend: LegendEntry[] = [
  { word: "legend.robot", shapes: [robotShape(SWATCH, "east")] },
  { word: "cell.dirty", shapes: [{ ...fieldOf([[0]], "dirty"), at: SWATCH }] },
  { word: "cell.clean", shapes: [] },
  { word: "cell.wall", shapes: [{ ...fieldOf([[1]], "wall"), at: SWATCH }] },
  { word: "legend.ahead", shapes: [lookShape(SWATCH)] },
  { word: "legend.bump", shapes: [bumpShape(SWATCH)] },
];
