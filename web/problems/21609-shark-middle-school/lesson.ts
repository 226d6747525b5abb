import type { Page } from "#layers/21609";
import { includesCell } from "../../scene/cells";
import { samePoint, toPoint } from "../../scene/geometry";
import { type Chip, cellText, chips, facts, shortened } from "../lesson";
import { BLACK, EMPTY, RAINBOW } from "./blocks";

const MOST_CHIPS = 5;

export const marks: Page["marks"] = { tie: { sign: "=", color: "red" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  removed: [6],
  fell: [7],
  stayed: [7],
  turned: [8],
  turned_clockwise: [8],
  fell_again: [9],
  stayed_again: [9],
  finished: [4, 10],
  other: [2, 3, 5],
};

export const inspect: Page["inspect"] = (_, { state: { round, score, groups } }, say) => {
  const ranked = shortened(groups, MOST_CHIPS, ({ anchor, size, rainbows, losesBy }): Chip => {
    const text = `(${size}, ${rainbows}, ${cellText(anchor, say, "bare")})`;
    return losesBy ? { text, tag: say(`loses.${losesBy}`) } : { text, tag: "✓", look: "current" };
  });
  return [facts(say, { round, score }), chips(say, "groups", ranked, 3)];
};

const WORDS = { [EMPTY]: "cell.empty", [BLACK]: "cell.black", [RAINBOW]: "cell.rainbow" };

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const block = state.board[at.row - 1]?.[at.col - 1] ?? EMPTY;
  const fell = state.fell?.[at.row - 1]?.[at.col - 1] ?? 0;
  const anchored = state.groups.find(({ anchor }) => samePoint(toPoint(anchor), at));
  return [
    say(WORDS[block] ?? "cell.colour", { colour: block }),
    fell > 0 && say("cell.fell", { count: fell }),
    anchored && say("cell.anchor", { size: anchored.size, rainbows: anchored.rainbows }),
    includesCell(state.groups[0]?.cells ?? [], at) && say("legend.chosen"),
  ];
};
