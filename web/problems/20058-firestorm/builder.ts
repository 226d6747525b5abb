import { defaultDimensions, type Page } from "#layers/20058";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("ice", "add"),
    type: (cell, digit) => atCell("digit", cell, digit),
    erase: (cell) => atCell("erase", cell),
  },
  tapping("cast", "cast"),
];

export const dimensions: Page["dimensions"] = (setup, lines) => [
  ...defaultDimensions(setup, lines),
  {
    name: "L",
    value: setup.levels.at(-1) ?? 0,
    set: (level) => ({ action: "level", values: [level] }),
  },
];
