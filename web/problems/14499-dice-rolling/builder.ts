import { defaultPlacesOf, type Page, steppers } from "#layers/14499";
import { toPoint } from "../../scene/geometry";
import { CELLS_TOOL, tapping } from "../builder";

export const tools: Page["tools"] = [
  { id: "roll", steers: true },
  CELLS_TOOL,
  tapping("start", "start"),
];

export const dimensions = steppers("N", "M");

/** An order is where it leaves the die. */
export const placesOf: Page["placesOf"] = (line, value, run) =>
  line.name === "orders" && value !== null
    ? [toPoint(run.stateAt(value + 1).position)]
    : defaultPlacesOf(line, value, run);
