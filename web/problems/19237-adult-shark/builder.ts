import { defaultPlacesOf, type Page, steppers } from "#layers/19237";
import { toPoint } from "../../scene/geometry";
import { atCell, tapping } from "../builder";
import { dragging } from "../dragging";

export const tools: Page["tools"] = [
  { ...tapping("sharks", "shark"), erase: (cell) => atCell("remove", cell) },
  dragging("move", "move"),
  { ...tapping("list", "prefer_last"), type: (cell, digit) => atCell("prefer", cell, digit) },
  tapping("remove", "remove"),
];

export const dimensions = steppers("N", "k");

/** A direction or a list stands for the cell where its shark starts. */
export const placesOf: Page["placesOf"] = (line, value, run) => {
  if (line.name === "counts" || line.name === "row") {
    return defaultPlacesOf(line, value, run);
  }
  const isMeant = (number: number) =>
    line.name === "headings" ? value === null || number === value + 1 : number === line.item;
  const { sharks } = run.stateAt(0);
  return sharks.filter(({ number }) => isMeant(number)).map(({ cell }) => toPoint(cell));
};
