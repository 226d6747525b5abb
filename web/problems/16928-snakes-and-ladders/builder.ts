import type { Page } from "#layers/16928";
import type { Point } from "../../scene/geometry";
import { cellNumberAt, placeOf } from "./layout";

const remove = (cell: Point) => ({ action: "remove", values: [cellNumberAt(cell)] });

export const tools: Page["tools"] = [
  {
    id: "draw",
    drag: (from, to) => ({ action: "drag", values: [from, to].map(cellNumberAt) }),
    erase: remove,
  },
  { id: "erase", tap: remove, erase: remove },
];

export const dimensions: Page["dimensions"] = () => [];

export const nameOf: Page["nameOf"] = (cell) => String(cellNumberAt(cell));

export const placesOf: Page["placesOf"] = ({ name, values }, value) =>
  name === "counts" || value !== null ? [] : values.map(placeOf);
