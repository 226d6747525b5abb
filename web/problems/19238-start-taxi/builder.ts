import type { Page } from "#layers/19238";
import { atCell, tapping, toggling } from "../builder";
import { dragging } from "../dragging";

export const tools: Page["tools"] = [
  toggling("walls", 1),
  tapping("cab", "taxi"),
  { ...dragging("trip", "trip"), erase: (cell) => atCell("remove", cell) },
  tapping("remove", "remove"),
];

export const placesOf: Page["placesOf"] = ({ name, item, values }, value) => {
  if (name === "row") {
    const cells = values.map((_, col) => ({ row: item, col: col + 1 }));
    return value === null ? cells : cells.slice(value, value + 1);
  }
  const starts = name === "sizes" ? [] : [0, 2].filter((first) => first < values.length);
  return starts
    .filter((first) => value === null || value === first || value === first + 1)
    .map((first) => ({ row: values[first] ?? 1, col: values[first + 1] ?? 1 }));
};
