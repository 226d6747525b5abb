import { type Page, steppers } from "#layers/16235";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("trees", "tree"),
    type: (cell, digit) => atCell("age", cell, digit),
    erase: (cell) => atCell("remove", cell),
  },
  {
    ...tapping("supply", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  tapping("remove", "remove"),
];

export const dimensions: Page["dimensions"] = steppers("N", "K");
