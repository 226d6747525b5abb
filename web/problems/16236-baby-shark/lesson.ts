import { includesCell } from "../../scene/cells";
import { type CellPair, type Point, samePoint, toPoint } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { cellText, type Lesson, type Say, shortened, type Widget } from "../lesson";
import { isTarget, type Setup, type State } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { grew: { sign: "▲", color: "blue" } };

const MOST_CHIPS = 5;

const CODE_LINES: Record<string, number[]> = {
  started: [1],
  ate: [7, 8],
  grew: [7, 8, 9],
  ran_out: [3, 4, 5],
  cut_off: [3, 4, 5],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [3, 4, 6];
}

export function inspect(_: Setup, { state }: Frame<State>, say: Say): Widget[] {
  // During the swim, only the chosen one is left.
  const found = state.nearest.length > 0 ? state.nearest : state.path.slice(-1);
  const nearest = shortened(found, MOST_CHIPS, (cell) => {
    const text = `(${state.path.length - 1}, ${cellText(cell, say, "bare")})`;
    return isTarget(state, toPoint(cell)) ? { text, tag: "✓", look: "current" } : { text };
  });
  return [
    {
      kind: "facts",
      facts: [
        [say("state.size"), state.size],
        [say("state.eaten"), `${state.eaten}/${state.size}`],
        [say("state.seconds"), state.seconds],
      ],
    },
    { kind: "chips", title: say("state.nearest"), chips: nearest, lines: 2 },
  ];
}

export function describe(
  _: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false | undefined)[] {
  const isHere = ({ cell }: { cell: CellPair }) => samePoint(toPoint(cell), at);
  const fish = state.fish.find(isHere);
  const distance = state.reached.find(isHere)?.distance ?? 0;
  return [
    samePoint(at, toPoint(state.position)) && say("cell.shark", { size: state.size }),
    fish && say(`cell.${fish.kind}`, { size: fish.size }),
    distance > 0 && say("cell.distance", { distance }),
    includesCell(state.nearest, at) && say(isTarget(state, at) ? "cell.chosen" : "cell.tied"),
  ];
}
