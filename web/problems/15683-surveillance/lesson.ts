import type { Page } from "#layers/15683";
import { type CellPair, type Direction, samePoint, toPoint } from "../../scene/geometry";
import { ARROW_SIGNS, cellText, chips, facts } from "../lesson";
import type { Camera } from "./scene";

export const codeLines: Page["codeLines"] = {
  started: [1],
  improved: [2, 3, 4],
  settled: [5, 6, 7],
  switched_on: [6],
  other: [8],
};

const waysOf = ({ looks }: Camera) => Object.keys(looks) as Direction[];

export const inspect: Page["inspect"] = (_, { step, event, state }, say) => {
  const { tried, settings, fewest } = event;
  const items = state.cameras.map((camera) => ({
    tag: cellText(camera.cell, say),
    text:
      waysOf(camera)
        .map((way) => ARROW_SIGNS[way])
        .join("") || "–",
  }));
  return [
    facts(say, { tried: `${tried}/${settings}`, fewest: step > 0 ? fewest : "–" }),
    chips(say, "cameras", items, 3),
  ];
};

export const describe: Page["describe"] = ({ walls }, { state }, at, say) => {
  const isHere = (cell: CellPair) => samePoint(toPoint(cell), at);
  const camera = state.cameras.find(({ cell }) => isHere(cell));
  if (camera) {
    return [
      say("cell.camera", { type: camera.type }),
      ...waysOf(camera).map((way) => say(`direction.${way}`)),
    ];
  }
  return [
    say(
      walls.some(isHere) ? "cell.wall" : state.blind.some(isHere) ? "cell.blind" : "cell.watched",
    ),
  ];
};
