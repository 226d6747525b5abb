import type { Page } from "#layers/20056";
import { atCell, tapping } from "../builder";

export const tools: Page["tools"] = [
  { ...tapping("balls", "ball"), erase: (cell) => atCell("remove", cell) },
  { ...tapping("mass", "heavier"), type: (cell, digit) => atCell("mass", cell, digit) },
  { ...tapping("speed", "faster"), type: (cell, digit) => atCell("speed", cell, digit) },
  tapping("remove", "remove"),
];

export const dimensions: Page["dimensions"] = ({ size, rounds }) => [
  { name: "N", value: size, set: (value) => ({ action: "resize", values: [value] }) },
  { name: "K", value: rounds, set: (value) => ({ action: "length", values: [value] }) },
];
