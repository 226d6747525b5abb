import {
  type Direction,
  HEADINGS,
  type Point,
  samePoint,
  shifted,
  toPoint,
} from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { ARROW_SIGNS, cellText, type Lesson, type Say, type Widget } from "../lesson";
import { CONTENTS, type Setup, type State } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { backed: { sign: "↩", color: "blue" } };

const CODE_LINES: Record<string, number[]> = {
  turned: [3, 4],
  advanced: [2, 3, 4, 5],
  backed: [7],
  stopped: [6],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [2];
}

const contentAt = ({ room }: State, { row, col }: Point): string =>
  CONTENTS[room[row]?.[col] ?? 1] as string;

export function inspect(_: Setup, { state }: Frame<State>, say: Say): Widget[] {
  const around = (Object.keys(HEADINGS) as Direction[]).map((way) => ({
    tag: ARROW_SIGNS[way],
    text: say(`cell.${contentAt(state, shifted(toPoint(state.position), HEADINGS[way]))}`),
    look: way === state.facing ? ("current" as const) : undefined,
  }));
  return [
    {
      kind: "facts",
      facts: [
        [say("state.position"), cellText(state.position, say)],
        [say("state.facing"), say(`direction.${state.facing}`)],
        [say("state.cleaned"), state.cleaned],
      ],
    },
    { kind: "chips", title: say("state.around"), chips: around, lines: 2 },
  ];
}

export function describe(
  _: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false)[] {
  const direction = say(`direction.${state.facing}`);
  return [
    say(`cell.${contentAt(state, at)}`),
    samePoint(at, toPoint(state.position)) && say("cell.robot", { direction }),
  ];
}
