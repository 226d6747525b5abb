import type { Page } from "#layers/20057";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("sand", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
];
