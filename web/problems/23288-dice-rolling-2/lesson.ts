import { includesCell } from "../../scene/cells";
import { type Point, samePoint, toPoint } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { netOf } from "../die-net";
import type { Lesson, Say, Widget } from "../lesson";
import type { Move, Setup, State } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { bounce: { sign: "↩", color: "red" } };

const TURN_LINES: Record<string, number[]> = { clockwise: [7], anticlockwise: [8] };

export function codeLines({ event }: Frame<State>): number[] {
  const bounce = event.id === "bounced" ? [2, 3] : [];
  return event.id === "started"
    ? [1]
    : [...bounce, 4, 5, 6, ...(TURN_LINES[(event as Move).turn] ?? [])];
}

export function inspect({ moves }: Setup, { step, state }: Frame<State>, say: Say): Widget[] {
  return [
    {
      kind: "facts",
      facts: [
        [say("state.move"), `${step}/${moves}`],
        [say("state.heading"), say(`direction.${state.heading}`)],
        [say("state.score"), state.score],
      ],
    },
    { kind: "figures", figures: [netOf(state.die, { bottom: "current" }, say)] },
  ];
}

export function describe(
  { map }: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false)[] {
  return [
    String(map[at.row - 1]?.[at.col - 1]),
    includesCell(state.region, at) && say("cell.region"),
    samePoint(at, toPoint(state.position)) && say("cell.die", { bottom: state.die.bottom }),
  ];
}
