import type { Frame, Page } from "#layers/23288";
import { includesCell } from "../../scene/cells";
import { samePoint, toPoint } from "../../scene/geometry";
import { netOf } from "../die-net";
import { facts } from "../lesson";

export const marks: Page["marks"] = { bounce: { sign: "↩", color: "red" } };

const TURN_LINES: Record<string, number[]> = { clockwise: [7], anticlockwise: [8] };

export function codeLines({ event }: Frame): number[] {
  const bounce = event.id === "bounced" ? [2, 3] : [];
  return event.id === "started" ? [1] : [...bounce, 4, 5, 6, ...(TURN_LINES[event.turn] ?? [])];
}

export const inspect: Page["inspect"] = ({ moves }, { step, state }, say) => [
  facts(say, {
    move: `${step}/${moves}`,
    heading: say(`direction.${state.heading}`),
    score: state.score,
  }),
  { kind: "figures", figures: [netOf(state.die, { bottom: "current" }, say)] },
];

export const describe: Page["describe"] = ({ map }, { state }, at, say) => [
  String(map[at.row - 1]?.[at.col - 1]),
  includesCell(state.region, at) && say("cell.region"),
  samePoint(at, toPoint(state.position)) && say("cell.die", { bottom: state.die.bottom }),
];
