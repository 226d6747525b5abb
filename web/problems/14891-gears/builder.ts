import type { Page } from "#layers/14891";
import { gearAt, hubOf, placeAt, teethOf } from "./layout";

export const tools: Page["tools"] = [
  { id: "clockwise", tap: (cell) => ({ action: "add", values: [gearAt(cell), 1] }) },
  { id: "anticlockwise", tap: (cell) => ({ action: "add", values: [gearAt(cell), -1] }) },
  { id: "poles", tap: (cell) => ({ action: "toggle", values: [gearAt(cell), placeAt(cell)] }) },
];

export const dimensions: Page["dimensions"] = () => [];

export const placesOf: Page["placesOf"] = ({ name, item, values }, value) => {
  if (name === "gear") {
    return teethOf(item).filter((_, place) => value === null || place === value);
  }
  return name === "command" && value === null ? [hubOf(values[0] ?? 1)] : [];
};
