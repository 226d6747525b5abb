import type { Page } from "#layers/12100";
import { samePoint, toPoint } from "../../scene/geometry";
import { ARROW_SIGNS, type Chip, chips, facts } from "../lesson";

export const codeLines: Page["codeLines"] = {
  started: [1],
  improved: [2],
  settled: [4, 10],
  slid: [6, 7, 9],
  merged: [6, 7, 8, 9],
  finished: [8, 11],
  other: [11],
};

export const inspect: Page["inspect"] = (_, { event, state }, say) => {
  const { tried, sequences, best } = event;
  const items = state.moves.map(
    (way, index): Chip => ({
      tag: String(index + 1),
      text: `${ARROW_SIGNS[way]} ${say(`way.${way}`)}`,
      ...(index + 1 === state.played && { look: "current" }),
    }),
  );
  return [facts(say, { tried: `${tried}/${sequences}`, best }), chips(say, "moves", items, 2)];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const tile = state.tiles.find(({ cell }) => samePoint(toPoint(cell), at));
  if (!tile) {
    return [say("cell.vacant")];
  }
  return [
    say("cell.tile", { value: tile.value }),
    tile.merged && say("cell.merged"),
    tile.chosen && say("cell.chosen"),
  ];
};
