import type { Frame, Page } from "#layers/3190";
import { type CellPair, samePoint, toPoint } from "../../scene/geometry";
import { ARROW_SIGNS, type Chip, cellText, chips, facts, type Say, shortened } from "../lesson";

export const marks: Page["marks"] = {
  apple: { sign: "●", color: "red" },
  turn: { sign: "|", color: "muted" },
  crash: { sign: "✕", color: "ink" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  moved: [6, 8],
  moved_and_turned: [6, 8, 9, 10],
  ate_apple: [6, 7],
  ate_and_turned: [6, 7, 9, 10],
  other: [4, 5],
};

function bodyChips({ step, state }: Frame, say: Say): Chip[] {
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

export const inspect: Page["inspect"] = ({ turns }, frame, say) => {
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
    facts(say, {
      second: frame.step,
      direction: `${ARROW_SIGNS[direction]} ${say(`direction.${direction}`)}`,
      length: body.length,
    }),
    chips(say, "body", bodyChips(frame, say), 3),
    chips(say, "turns", coming, 2),
  ];
};

export const describe: Page["describe"] = (_, { state }, cell, say) => {
  const isHere = (pair: CellPair) => samePoint(toPoint(pair), cell);
  const place = state.body.findIndex(isHere);
  return [
    place === 0 && say("cell.head", { direction: say(`direction.${state.direction}`) }),
    place > 0 && say(place === state.body.length - 1 ? "cell.tail" : "cell.body"),
    state.apples.some(isHere) && say("cell.apple"),
  ];
};
