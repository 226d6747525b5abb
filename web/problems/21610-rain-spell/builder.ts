import { defaultPlacesOf, type Page, steppers } from "#layers/21610";
import { toPoint } from "../../scene/geometry";
import { atCell, tapping } from "../builder";
import { dragging } from "../dragging";

/** The place of d among the format's fields. That of s is the next. */
const WAY_FIELD = 3;

export const tools: Page["tools"] = [
  {
    ...tapping("water", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  dragging("wind", "blow"),
];

/** d and s are those of the last command. */
export const dimensions: Page["dimensions"] = (setup, lines) => {
  const last = lines.filter(({ name }) => name === "command").at(-1);
  return [
    ...steppers("N", "M")(setup, lines),
    ...["d", "s"].map((name, place) => ({
      name,
      value: last?.values[place] ?? 1,
      set: (value: number) => ({
        action: "field",
        values: [WAY_FIELD + place, value, setup.commands.length],
      }),
    })),
  ];
};

/** A command is where its clouds drift to, which is the state at its first step. */
export const placesOf: Page["placesOf"] = (line, value, run) => {
  if (line.name !== "command") {
    return defaultPlacesOf(line, value, run);
  }
  let [before, first] = [0, run.solved.steps];
  while (before + 1 < first) {
    const middle = Math.floor((before + first) / 2);
    [before, first] = run.stateAt(middle).command < line.item ? [middle, first] : [before, middle];
  }
  return run.stateAt(first).cells.map(toPoint);
};
