import { atCell, type Builder, type Tool } from "../builder";
import { placesInRow, sides, toggling } from "../grid-tools";
import type { Setup } from "./scene";

export { rowAndColumn as nameOf } from "../builder";

const placing = (id: string, value: number): Tool => ({
  id,
  tap: (cell) => atCell("set", cell, value),
});

export const tools: Tool[] = [
  toggling("walls", 1),
  placing("red", 3),
  placing("blue", 4),
  placing("hole", 2),
];

export const dimensions = (setup: Setup) => sides(setup);

export const placesOf: Builder["placesOf"] = (line, value) => placesInRow(line, value, 1);
