import type { Page } from "#layers/20061";
import { includesCell } from "../../scene/cells";
import { samePoint, toPoint } from "../../scene/geometry";
import { cellText, chips, facts } from "../lesson";
import { placeOf } from "./boards";

/** By the statement's code for a shape. */
const SIGNS = ["", "▪", "▬", "▮"];

const FATE_WORDS = {
  resting: "legend.tile",
  arriving: "legend.block",
  scored: "legend.scored",
  pushedOut: "mark.overflowed",
};

export const marks: Page["marks"] = {
  scored: { sign: "★", color: "brown" },
  overflowed: { sign: "▼", color: "red" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  placed: [1],
  slid: [2, 3],
  blocked: [2, 3],
  scored_green: [4],
  scored_blue: [4],
  scored_several: [4],
  pushed_green: [6, 7],
  pushed_blue: [6, 7],
  pushed_both: [6, 7],
  finished: [8],
  other: [5],
};

export const inspect: Page["inspect"] = ({ blocks }, { state }, say) => {
  const { placed, score, inGreen, inBlue } = state;
  const coming = state.coming.map(({ kind, cell }) => ({
    tag: SIGNS[kind],
    text: cellText(cell, say),
  }));
  return [
    facts(say, { block: `${placed}/${blocks}`, score }),
    facts(say, { in_green: inGreen, in_blue: inBlue }),
    chips(say, "coming", coming, 2),
  ];
};

export const describe: Page["describe"] = (_, { state: { tiles, gaps } }, cell, say) => {
  const place = placeOf(cell);
  if (!place) {
    return [say("cell.outside")];
  }
  const tile = tiles.find((each) => samePoint(toPoint(each.cell), cell));
  return [
    say(`cell.${place.part.board}`, { ...place.at }),
    place.part.isPale && say("legend.pale"),
    tile && say(FATE_WORDS[tile.fate]),
    includesCell(gaps, cell) && say("legend.gap"),
  ];
};
