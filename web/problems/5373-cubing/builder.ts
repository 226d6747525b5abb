import type { Page } from "#layers/5373";
import type { Tool } from "../builder";
import { placeAt, pointOf } from "./paint-net";

const turning = (id: string, action: string, sign: number): Tool => ({
  id,
  tap: (cell) => ({ action, values: [Math.floor(placeAt(cell) / 9), sign] }),
});

export const tools: Page["tools"] = [
  turning("clockwise", "add", 1),
  turning("anticlockwise", "add", -1),
  { id: "remove", tap: () => ({ action: "remove", values: [] }) },
  turning("test", "add_test", 1),
];

export const dimensions: Page["dimensions"] = () => [];

/** A move's value is its place among the format's words, two for each face. */
export const placesOf: Page["placesOf"] = ({ name, values }, value) =>
  name === "moves" && value !== null ? [pointOf(9 * Math.floor((values[value] ?? 0) / 2) + 4)] : [];
