import type { Page } from "#layers/23291";
import { atCell, tapping } from "../builder";
import { gridOf } from "./layout";

const AMOUNTS = { add_ten: 10, add_one: 1, take_one: -1, take_ten: -10 };

export const tools: Page["tools"] = Object.entries(AMOUNTS).map(([id, amount]) => ({
  ...tapping(id, "add", amount),
  type: (cell, digit) => atCell("set", cell, digit),
  erase: (cell) => atCell("set", cell, 1),
}));

export const nameOf: Page["nameOf"] = ({ col }) => `#${col}`;

export const placesOf: Page["placesOf"] = ({ name, values }, value, { solved }) => {
  const row = gridOf(solved.setup).rows;
  const places = name === "fish" ? values.map((_, place) => ({ row, col: place + 1 })) : [];
  return value === null ? places : places.slice(value, value + 1);
};
