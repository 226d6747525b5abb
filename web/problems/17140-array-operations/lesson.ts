import type { Page } from "#layers/17140";
import { includesCell } from "../../scene/cells";
import { samePoint, toPoint } from "../../scene/geometry";
import { type Chip, chips, facts, shortened } from "../lesson";
import { lineOf } from "./numbers";

const MOST_CHIPS = 9;

export const marks: Page["marks"] = { columns: { sign: "↓", color: "blue" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  missed: [1, 2],
  outside: [1, 2],
  found: [2],
  chose_rows: [3],
  chose_square: [3],
  chose_columns: [3],
  counted: [4, 5],
  wrote: [7, 8],
  gave_up: [9],
  other: [6],
};

export const inspect: Page["inspect"] = ({ target: [row, col], wanted }, { state }, say) => {
  const { array, time, tallies, compared } = state;
  // Until they are sorted, the tallies stand in the order of the line.
  const told = tallies
    .filter(({ cell }) => lineOf(state, toPoint(cell)) === state.line)
    .sort((first, second) => first.cell[0] - second.cell[0] || first.cell[1] - second.cell[1]);
  const listed = shortened(told, MOST_CHIPS, ({ cell, value, count }): Chip => {
    const text = `${value}×${count}`;
    return includesCell(compared, toPoint(cell)) ? { text, tag: "▸", look: "current" } : { text };
  });
  return [
    facts(say, {
      time,
      shape: `${array.length} × ${array[0]?.length}`,
      target: `${array[row - 1]?.[col - 1] ?? "–"} / ${wanted}`,
    }),
    chips(say, "tallies", listed, 2),
  ];
};

export const describe: Page["describe"] = ({ target, wanted }, { state, event }, at, say) => {
  const isRegrouping = /^(counted|sorted)/.test(event.id);
  const tally = state.tallies.find(({ cell }) => samePoint(toPoint(cell), at));
  const value = state.array[at.row - 1]?.[at.col - 1];
  return [
    isRegrouping
      ? tally && say("cell.tally", { value: tally.value, count: tally.count })
      : say(value === undefined ? "cell.outside" : "cell.number", { value: value ?? 0 }),
    includesCell(state.compared, at) && say("legend.compared"),
    samePoint(toPoint(target), at) && say("cell.target", { wanted }),
  ];
};
