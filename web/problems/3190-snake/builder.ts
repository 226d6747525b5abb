import { defaultPlacesOf, type Page } from "#layers/3190";
import { toPoint } from "../../scene/geometry";
import { tapping } from "../builder";

export const tools: Page["tools"] = [
  { ...tapping("steer", "apple"), steers: true },
  tapping("apples", "apple"),
];

export const dimensions: Page["dimensions"] = ({ size }) => [
  { name: "N", value: size, set: (value) => ({ action: "resize", values: [value] }) },
];

/** A turn is where the head is in its second, if the snake lives that long. */
export const placesOf: Page["placesOf"] = (line, value, run) => {
  const [second = 0] = line.values;
  return value === null && line.name === "turn" && second > 0 && second < run.solved.steps
    ? run.stateAt(second).body.slice(0, 1).map(toPoint)
    : defaultPlacesOf(line, value, run);
};
