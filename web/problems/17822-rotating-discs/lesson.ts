import type { Page, State } from "#layers/17822";
import { type Chip, chips, facts, type Widget } from "../lesson";
import { TURN_SIGNS } from "./scene";

const COMMANDS_SHOWN = 4;

/** A larger array does not fit beside the board. */
const LARGEST_TABLE = { rows: 6, characters: 26 };

export const marks: Page["marks"] = {
  erased: { sign: "×", color: "red" },
  levelled: { sign: "≈", color: "blue" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  turned: [1, 2],
  turned_alone: [1, 2],
  turned_empty: [2, 3],
  matched: [4],
  matched_round: [4],
  erased: [5, 6],
  averaged: [7, 8],
  averaged_whole: [7, 8],
  finished: [10],
  other: [9],
};

function tableOf(title: string, { numbers, spun }: State): Widget {
  const rows = numbers.map((disc, row) => ({
    cells: [`${row + 1}:`, disc.map((number) => number || "·").join(" ")],
    look: spun[row] ? ("added" as const) : ("plain" as const),
  }));
  return { kind: "rows", title, rows };
}

export const inspect: Page["inspect"] = ({ rows, cols, greatest, commands }, { state }, say) => {
  const { command, count, sum } = state;
  const first = Math.max(0, command - 1);
  const coming = commands.slice(first, first + COMMANDS_SHOWN).map(
    ({ every, way, places }, index): Chip => ({
      text: `x=${every} ${TURN_SIGNS[way]}${places}`,
      look: first + index + 1 === command ? "current" : undefined,
    }),
  );
  const characters = cols * (String(greatest).length + 1);
  const fits = rows <= LARGEST_TABLE.rows && characters <= LARGEST_TABLE.characters;
  return [
    facts(say, { command: `${command}/${commands.length}`, count, sum }),
    ...(fits ? [tableOf(say("state.rows"), state)] : []),
    chips(say, "commands", coming, 2),
  ];
};

export const describe: Page["describe"] = (_, { state, event }, { row, col }, say) => {
  const number = state.numbers[row]?.[col];
  const change = state.changes[row]?.[col] ?? 0;
  const isAveraged = event.id === "averaged" || event.id === "averaged_whole";
  return [
    number ? String(number) : say("legend.gap"),
    Boolean(state.spun[row]) && say("legend.turning"),
    change !== 0 && state.links.length > 0 && say("legend.equal"),
    change !== 0 && isAveraged && say(change > 0 ? "legend.below" : "legend.above"),
  ];
};
