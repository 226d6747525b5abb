import type { Page } from "#layers/23289";
import { type CellPair, HEADINGS, samePoint, shifted, toPoint } from "../../scene/geometry";
import { type Chip, cellText, chips, facts, shortened } from "../lesson";

export const marks: Page["marks"] = {
  warmer: { sign: "▲", color: "red" },
  colder: { sign: "▼", color: "blue" },
};

export const codeLines: Page["codeLines"] = ({ state: { phase } }) =>
  ({
    start: [1],
    blow_one: [2, 3, 4],
    blow_all: [1, 2, 3, 4],
    share: [5, 6],
    cool: [7],
    test: [8],
    give_up: [9],
  })[phase];

const STAGES = ["blow", "share", "cool", "test"];
const MOST_CHIPS = 6;

export const inspect: Page["inspect"] = ({ target }, { state: { phase, round, watched } }, say) => {
  const stages = STAGES.map((stage): Chip => {
    const text = say(`stage.${stage}`);
    return phase.startsWith(stage) ? { text, tag: say("state.now"), look: "current" } : { text };
  });
  const listed = shortened(
    watched,
    MOST_CHIPS,
    ({ cell, temperature, warm }): Chip => ({
      tag: cellText(cell, say),
      text: warm ? `${temperature} ✓` : String(temperature),
      look: warm ? "added" : undefined,
    }),
  );
  const warm = `${watched.filter((each) => each.warm).length}/${watched.length}`;
  return [
    facts(say, { round, target, warm }),
    chips(say, "phases", stages, 1),
    chips(say, "watched", listed, 2),
  ];
};

export const describe: Page["describe"] = ({ heaters, walls }, { state }, at, say) => {
  const isHere = ({ cell }: { cell: CellPair }) => samePoint(toPoint(cell), at);
  const [heater, watched] = [heaters.find(isHere), state.watched.find(isHere)];
  const walled = walls.flatMap((wall) => {
    const isBeyond = samePoint(shifted(toPoint(wall.cell), HEADINGS[wall.side]), at);
    const opposite = wall.side === "north" ? "south" : "west";
    return isHere(wall) ? [wall.side] : isBeyond ? [opposite] : [];
  });
  return [
    String(state.temperatures[at.row - 1]?.[at.col - 1]),
    heater && say("cell.heater", { way: say(`way.${heater.facing}`) }),
    watched && say("cell.watched"),
    watched?.warm && say("cell.warm"),
    ...walled.map((side) => say(`cell.wall_${side}`)),
  ];
};
