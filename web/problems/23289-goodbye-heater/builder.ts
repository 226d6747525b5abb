import { type Page, steppers } from "#layers/23289";
import type { Direction, Point } from "../../scene/geometry";
import { atCell, tapping } from "../builder";

function wayBetween(from: Point, to: Point): Direction {
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (Math.abs(down) > Math.abs(across)) {
    return down > 0 ? "south" : "north";
  }
  return across > 0 ? "east" : "west";
}

const erase = (cell: Point) => atCell("erase", cell);

export const tools: Page["tools"] = [
  { ...tapping("heaters", "heater"), erase },
  { ...tapping("watched", "watch"), erase },
  { id: "sides", drag: (from, to) => atCell(`wall ${wayBetween(from, to)}`, from) },
  tapping("erase", "erase"),
];

export const dimensions: Page["dimensions"] = steppers("R", "C", "K");
