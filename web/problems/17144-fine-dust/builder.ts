import type { Page } from "#layers/17144";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("dust", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  tapping("purifier", "purifier"),
];
