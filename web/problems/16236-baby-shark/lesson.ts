import type { Page } from "#layers/16236";
import { includesCell } from "../../scene/cells";
import { type CellPair, samePoint, toPoint } from "../../scene/geometry";
import { cellText, chips, facts, shortened } from "../lesson";
import { isTarget } from "./scene";

export const marks: Page["marks"] = { grew: { sign: "▲", color: "blue" } };

const MOST_CHIPS = 5;

export const codeLines: Page["codeLines"] = {
  started: [1],
  ate: [7, 8],
  grew: [7, 8, 9],
  ran_out: [3, 4, 5],
  cut_off: [3, 4, 5],
  other: [3, 4, 6],
};

export const inspect: Page["inspect"] = (_, { state }, say) => {
  // During the swim, only the chosen one is left.
  const found = state.nearest.length > 0 ? state.nearest : state.path.slice(-1);
  const nearest = shortened(found, MOST_CHIPS, (cell) => {
    const text = `(${state.path.length - 1}, ${cellText(cell, say, "bare")})`;
    return isTarget(state, toPoint(cell)) ? { text, tag: "✓", look: "current" } : { text };
  });
  return [
    facts(say, { size: state.size, eaten: `${state.eaten}/${state.size}`, seconds: state.seconds }),
    chips(say, "nearest", nearest, 2),
  ];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const isHere = ({ cell }: { cell: CellPair }) => samePoint(toPoint(cell), at);
  const fish = state.fish.find(isHere);
  const distance = state.reached.find(isHere)?.distance ?? 0;
  return [
    samePoint(at, toPoint(state.position)) && say("cell.shark", { size: state.size }),
    fish && say(`cell.${fish.kind}`, { size: fish.size }),
    distance > 0 && say("cell.distance", { distance }),
    includesCell(state.nearest, at) && say(isTarget(state, at) ? "cell.chosen" : "cell.tied"),
  ];
};
