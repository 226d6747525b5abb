import { type CellPair, type Point, samePoint, toPoint } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import {
  ARROW_SIGNS,
  type Chip,
  cellText,
  type Lesson,
  type Say,
  shortened,
  type Widget,
} from "../lesson";
import type { Setup, State } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = {
  apple: { sign: "●", color: "red" },
  turn: { sign: "|", color: "muted" },
  crash: { sign: "✕", color: "ink" },
};

const CODE_LINES: Record<string, number[]> = {
  started: [1],
  moved: [6, 8],
  moved_and_turned: [6, 8, 9, 10],
  ate_apple: [6, 7],
  ate_and_turned: [6, 7, 9, 10],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [4, 5];
}

function bodyChips({ step, state }: Frame<State>, say: Say): Chip[] {
  const chipOf = (cell: CellPair): Chip => {
    const text = cellText(cell, say, "short");
    if (String(cell) === String(state.crash)) {
      return { text, tag: say("state.hit"), look: "bad" };
    }
    const isNew = cell === state.body[0] && step > 0 && !state.crash;
    return isNew ? { text, tag: say("state.pushed"), look: "added" } : { text };
  };
  const popped: Chip[] = state.left
    ? [{ ...chipOf(state.left), tag: say("state.popped"), look: "removed" }]
    : [];
  return [...shortened(state.body, 9, chipOf), ...popped];
}

export function inspect({ turns }: Setup, frame: Frame<State>, say: Say): Widget[] {
  const { direction, body, turnsMade } = frame.state;
  const coming = turns
    .slice(Math.max(0, turnsMade - 1), turnsMade + 4)
    .filter(({ second }) => second >= frame.step)
    .slice(0, 4)
    .map(({ second, turn }): Chip => {
      const text = say("state.turn", { second, turn: say(`turn.${turn}`) });
      return second === frame.step && !frame.state.crash
        ? { text, tag: say("state.now"), look: "current" }
        : { text };
    });
  return [
    {
      kind: "facts",
      facts: [
        [say("state.second"), frame.step],
        [say("state.direction"), `${ARROW_SIGNS[direction]} ${say(`direction.${direction}`)}`],
        [say("state.length"), body.length],
      ],
    },
    { kind: "chips", title: say("state.body"), chips: bodyChips(frame, say), lines: 3 },
    { kind: "chips", title: say("state.turns"), chips: coming, lines: 2 },
  ];
}

export function describe(
  _: Setup,
  { state }: Frame<State>,
  cell: Point,
  say: Say,
): (string | false)[] {
  const isHere = (pair: CellPair) => samePoint(toPoint(pair), cell);
  const place = state.body.findIndex(isHere);
  return [
    place === 0 && say("cell.head", { direction: say(`direction.${state.direction}`) }),
    place > 0 && say(place === state.body.length - 1 ? "cell.tail" : "cell.body"),
    state.apples.some(isHere) && say("cell.apple"),
  ];
}
