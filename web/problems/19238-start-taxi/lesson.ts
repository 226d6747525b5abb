import type { Page } from "#layers/19238";
import { type CellPair, samePoint, toPoint } from "../../scene/geometry";
import { type Chip, cellText, chips, facts, shortened } from "../lesson";

const [MOST_NEAREST, MOST_WAITING] = [4, 6];

export const marks: Page["marks"] = {
  delivered: { sign: "⚑", color: "strongGreen" },
  failed: { sign: "✕", color: "red" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  nobody_reached: [2, 3],
  fetched: [5],
  boarded: [5],
  dry_fetching: [5],
  goal_cut_off: [6, 7],
  delivered: [6, 8],
  just_made_it: [6, 8],
  dry_riding: [6, 8],
  refilled: [9],
  overfilled: [9],
  finished: [10],
  other: [2, 4],
};

export const inspect: Page["inspect"] = ({ passengers }, { state }, say) => {
  const cellOf = (id: number, end: "start" | "goal", form: "bare" | "short") =>
    cellText(passengers[id - 1]?.[end] ?? state.position, say, form);
  const chipOf = (id: number, text: string): Chip =>
    id === state.chosen ? { tag: `✓ ${id}`, text, look: "current" } : { tag: String(id), text };
  const nearest = shortened(state.nearest, MOST_NEAREST, (id) =>
    chipOf(id, `(${state.path.length - 1}, ${cellOf(id, "start", "bare")})`),
  );
  const waiting = shortened(state.waiting, MOST_WAITING, (id) =>
    chipOf(id, `${cellOf(id, "start", "short")} → ${cellOf(id, "goal", "short")}`),
  );
  return [
    facts(say, { fuel: state.fuel, served: `${state.served}/${passengers.length}` }),
    chips(say, "nearest", nearest, 2),
    chips(say, "waiting", waiting, 3),
  ];
};

export const describe: Page["describe"] = ({ walls, passengers }, { state }, at, say) => {
  const isHere = (cell?: CellPair) => cell !== undefined && samePoint(toPoint(cell), at);
  const id = state.waiting.find((each) => isHere(passengers[each - 1]?.start));
  const bound = new Set(state.refill > 0 ? state.waiting : [state.chosen, ...state.waiting]);
  const goals = [...bound].filter((each) => isHere(passengers[each - 1]?.goal));
  const distance = state.reached.find(({ cell }) => isHere(cell))?.distance ?? 0;
  return [
    walls[at.row - 1]?.[at.col - 1] === 1 && say("cell.wall"),
    isHere(state.position) && say("cell.cab", { fuel: state.fuel }),
    id !== undefined && say("cell.passenger", { id }),
    id !== undefined && id === state.chosen && say("cell.chosen"),
    ...goals.map((each) => say("cell.goal", { id: each })),
    distance > 0 && say("cell.distance", { distance }),
  ];
};
