import type { Page } from "#layers/17822";
import { atCell, type Tool, tapping } from "../builder";
import { countingFromOne, nameFromOne } from "../from-one";
import { layoutOf } from "./layout";

const type: Tool["type"] = (cell, digit) => atCell("digit", cell, digit);
const drag: Tool["drag"] = (from, to) => atCell("turn", from, to.col);

export const tools: Page["tools"] = [
  { ...tapping("raise", "add", 1), type },
  { ...tapping("lower", "add", -1), type },
  { id: "turn", drag },
].map(countingFromOne);

export const nameOf: Page["nameOf"] = nameFromOne;

/** A command stands for the first place of each disc that it turns. */
export const placesOf: Page["placesOf"] = ({ name, item, values }, value, { solved }) => {
  const { rows, cols } = solved.setup;
  const { pointOf } = layoutOf(solved.setup).placing;
  if (name === "disc") {
    const points = Array.from({ length: cols }, (_, col) => pointOf({ row: item - 1, col }));
    return value === null ? points : points.slice(value, value + 1);
  }
  const [every = 1] = values;
  const count = name === "command" && value === null ? Math.floor(rows / every) : 0;
  return Array.from({ length: count }, (_, turn) =>
    pointOf({ row: (turn + 1) * every - 1, col: 0 }),
  );
};
