import type { Page } from "#layers/23290";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  {
    ...tapping("fish", "add"),
    type: (cell, digit) => atCell("add_facing", cell, digit),
    erase: (cell) => atCell("remove", cell),
  },
  tapping("turn", "turn"),
  tapping("remove", "remove"),
  tapping("shark", "shark"),
];

export const dimensions: Page["dimensions"] = ({ rounds }) => [
  { name: "S", value: rounds, set: (value) => ({ action: "length", values: [value] }) },
];
