import type { Page } from "#layers/17140";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("numbers", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  tapping("target", "target"),
  tapping("wait", "wait"),
];
