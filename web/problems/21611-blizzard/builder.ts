import type { Page } from "#layers/21611";
import { HEADINGS, type Point, shifted } from "../../scene/geometry";
import { atCell, CELLS_TOOL, tapping } from "../builder";
import { countingFromOne, nameFromOne } from "../from-one";
import { layoutOf } from "./layout";

export const tools: Page["tools"] = [
  { ...CELLS_TOOL, id: "marbles" },
  { ...tapping("remove", "set", 0), erase: (cell: Point) => atCell("set", cell, 0) },
  tapping("spell", "spell"),
].map(countingFromOne);

export const nameOf: Page["nameOf"] = nameFromOne;

export const placesOf: Page["placesOf"] = ({ name, item, values }, value, { solved }) => {
  if (name === "row") {
    const cells = values.map((_, col) => ({ row: item - 1, col }));
    return value === null ? cells : cells.slice(value, value + 1);
  }
  const spell = name === "spell" && value === null && solved.setup.spells[item - 1];
  const centre = layoutOf(solved.setup).spiral[0] as Point;
  return spell
    ? Array.from({ length: spell.reach }, (_, far) => shifted(centre, HEADINGS[spell.way], far + 1))
    : [];
};
