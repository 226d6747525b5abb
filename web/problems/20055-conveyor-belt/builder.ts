import type { Page } from "#layers/20055";
import { atCell, type Tool } from "../builder";
import { placeOf, uncut } from "./layout";

const plateTool = (id: string): Tool => ({
  id,
  tap: (cell) => atCell(id, uncut(cell)),
  type: (cell, digit) => atCell("digit", uncut(cell), digit),
  erase: (cell) => atCell("digit", uncut(cell), 1),
});

export const tools: Page["tools"] = [plateTool("stronger"), plateTool("weaker")];

/** A position on the underside is counted back from 2N, since N is not known here. */
export const nameOf: Page["nameOf"] = (cell) => {
  const { row, col } = uncut(cell);
  if (col === 0) {
    return "–";
  }
  return row === 1 ? String(col) : `2N${col > 1 ? `−${col - 1}` : ""}`;
};

export const placesOf: Page["placesOf"] = ({ name, values }, value, { solved }) => {
  const places = values.map((_, index) => placeOf(index + 1, solved.setup.length));
  return name === "belt" ? places.filter((_, index) => value === null || index === value) : [];
};
