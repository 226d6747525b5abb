import type { Page } from "#layers/5373";
import { chips, facts } from "../lesson";
import { placeAt } from "./paint-net";
import { COLORS, FACES } from "./picture";
import { topRowsOf } from "./scene";

export const codeLines: Page["codeLines"] = {
  clockwise: [3, 4, 5, 6],
  anticlockwise: [3, 4, 5, 6],
  printed: [7],
  other: [1, 2],
};

export const linesPrinted: Page["linesPrinted"] = ({ test, phase }) =>
  3 * (phase === "printed" ? test : test - 1);

export const inspect: Page["inspect"] = ({ tests }, { state }, say) => [
  facts(say, {
    test: `${state.test}/${tests}`,
    moves_done: `${state.movesDone}/${state.moveCount}`,
  }),
  chips(
    say,
    "top",
    topRowsOf(state).map((text) => ({ text })),
    1,
  ),
  chips(
    say,
    "moves",
    state.moves.map((text, index) => ({
      text,
      look: index === 0 && state.phase === "turned" ? "current" : undefined,
    })),
    2,
  ),
];

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const color = state.stickers[placeAt(at)];
  return color === undefined ? [] : [nameOf(at), say(`cell.${COLORS[color]}`)];
};

export const nameOf: Page["nameOf"] = (at) =>
  placeAt(at) < 0 ? "–" : `${FACES.charAt(placeAt(at) / 9)}${(placeAt(at) % 9) + 1}`;
