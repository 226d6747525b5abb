import type { Builder, Tool } from "../builder";
import { gearAt, hubOf, placeAt, teethOf } from "./layout";

export { rowAndColumn as nameOf } from "../builder";

export const tools: Tool[] = [
  { id: "clockwise", tap: (cell) => ({ action: "add", values: [gearAt(cell), 1] }) },
  { id: "anticlockwise", tap: (cell) => ({ action: "add", values: [gearAt(cell), -1] }) },
  { id: "poles", tap: (cell) => ({ action: "toggle", values: [gearAt(cell), placeAt(cell)] }) },
];

export const dimensions = () => [];

export const placesOf: Builder["placesOf"] = ({ name, item, values }, value) => {
  if (name === "gear") {
    return teethOf(item).filter((_, place) => value === null || place === value);
  }
  return name === "command" && value === null ? [hubOf(values[0] ?? 1)] : [];
};
