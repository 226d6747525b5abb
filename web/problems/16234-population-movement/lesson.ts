import type { Page } from "#layers/16234";
import { type Direction, HEADINGS, samePoint, shifted, toPoint } from "../../scene/geometry";
import { cellText, chips, facts, shortened } from "../lesson";

const MOST_CHIPS = 6;
const OPPOSITES: Record<Direction, Direction> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

export const marks: Page["marks"] = { several: { sign: "◆", color: "blue" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  opened: [3],
  united: [4, 5, 6],
  united_several: [4, 5, 6],
  united_by_detour: [4, 5, 6],
  stopped: [7],
  other: [8, 9, 10],
};

export const inspect: Page["inspect"] = ({ least, most }, { state }, say) => [
  facts(say, { days: state.days, gaps: `${least}–${most}`, total: state.total }),
  chips(
    say,
    "unions",
    shortened(state.unions, MOST_CHIPS, ({ cell, total, size, average }) => ({
      tag: cellText(cell, say),
      text: `${total}÷${size} → ${average}`,
    })),
    3,
  ),
];

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const number = state.numbers[at.row - 1]?.[at.col - 1] ?? 0;
  const union = state.unions[number - 1];
  const openSides = state.borders.flatMap(({ cell, side }) => {
    if (samePoint(toPoint(cell), at)) {
      return [side];
    }
    return samePoint(shifted(toPoint(cell), HEADINGS[side]), at) ? [OPPOSITES[side]] : [];
  });
  return [
    say("cell.country", { people: state.people[at.row - 1]?.[at.col - 1] ?? 0 }),
    ...openSides.map((side) => say("cell.open", { side: say(`direction.${side}`) })),
    union && say("cell.union", { number, size: union.size }),
  ];
};
