import { defaultInspect, type Page, type State } from "#layers/14503";
import {
  type Direction,
  HEADINGS,
  type Point,
  samePoint,
  shifted,
  toPoint,
} from "../../scene/geometry";
import { ARROW_SIGNS, chips } from "../lesson";
import { CONTENTS } from "./scene";

export const marks: Page["marks"] = { backed: { sign: "↩", color: "blue" } };

export const codeLines: Page["codeLines"] = {
  turned: [3, 4],
  advanced: [2, 3, 4, 5],
  backed: [7],
  stopped: [6],
  other: [2],
};

const contentAt = ({ room }: State, { row, col }: Point): string =>
  CONTENTS[room[row]?.[col] ?? 1] as string;

export const inspect: Page["inspect"] = (setup, frame, say) => {
  const { state } = frame;
  const around = (Object.keys(HEADINGS) as Direction[]).map((way) => ({
    tag: ARROW_SIGNS[way],
    text: say(`cell.${contentAt(state, shifted(toPoint(state.position), HEADINGS[way]))}`),
    look: way === state.facing ? ("current" as const) : undefined,
  }));
  return [...defaultInspect(setup, frame, say), chips(say, "around", around, 2)];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const direction = say(`direction.${state.facing}`);
  return [
    say(`cell.${contentAt(state, at)}`),
    samePoint(at, toPoint(state.position)) && say("cell.robot", { direction }),
  ];
};
