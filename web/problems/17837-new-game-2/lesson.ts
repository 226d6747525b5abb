import type { Page, State } from "#layers/17837";
import { type Point, samePoint, toPoint } from "../../scene/geometry";
import { ARROW_SIGNS, type Chip, cellText, chips, facts } from "../lesson";

export const marks: Page["marks"] = {
  flipped: { sign: "⇅", color: "red" },
  tower: { sign: "▲", color: "strongGreen" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  lifted: [1, 2],
  split: [1, 2],
  reversed: [3, 4],
  reversed_alone: [3, 4],
  stayed: [3, 4, 5],
  moved: [7],
  carried: [7],
  ended: [8],
  ended_early: [8],
  gave_up: [9],
  other: [6, 7],
};

const stackOn = ({ pieces }: State, at: Point) =>
  pieces.filter(({ cell }) => samePoint(toPoint(cell), at)).sort((a, b) => a.below - b.below);

export const inspect: Page["inspect"] = (_, { state }, say) => {
  const stacks = state.pieces
    .filter(({ below }) => below === 0)
    .map(({ cell }): Chip => {
      const stack = stackOn(state, toPoint(cell));
      return {
        tag: cellText(cell, say),
        text: stack.map(({ id, direction }) => `${id}${ARROW_SIGNS[direction]}`).join(" "),
        ...(stack.some(({ role }) => role === "acting") && { look: "current" }),
      };
    });
  const piece = state.pieces.find(({ role }) => role === "acting")?.id ?? "–";
  return [
    facts(say, { turn: state.turn, piece, tallest: state.tallest }),
    chips(say, "stacks", stacks, 4),
  ];
};

export const describe: Page["describe"] = ({ colours }, { state }, at, say) => [
  say(`cell.colour${colours[at.row - 1]?.[at.col - 1] ?? 0}`),
  ...stackOn(state, at).flatMap(({ id, below, direction, role }) => [
    say("cell.piece", { id, level: below + 1, direction: say(`direction.${direction}`) }),
    role !== "resting" && say(`legend.${role}`),
  ]),
  state.ahead && samePoint(toPoint(state.ahead.target), at) && say("legend.target"),
];
