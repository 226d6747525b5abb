// The ground with its food, the weather, and the row of seasons above the field.
import { eased, type Point, phase, toPoint } from "../../scene/geometry";
import { drawText, fill, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";
import { type Plot, SOIL } from "./layout";
import { paintSign, type Season, SNOW } from "./looks";
import type { Field } from "./paint-trees";

export const SEASONS: Season[] = ["spring", "summer", "autumn", "winter"];

const TINTS: Record<Season, [ColorName, strength: number]> = {
  start: ["green", 0.06],
  spring: ["pink", 0.12],
  summer: ["green", 0.18],
  autumn: ["amber", 0.18],
  winter: ["sky", 0.26],
};

/** The part of a season in which the food changes. */
const FOOD_PARTS: Partial<Record<Season, [number, number]>> = {
  spring: [0.15, 0.9],
  summer: [0.6, 0.95],
  winter: [0.3, 0.9],
};

const DIGIT_WIDTH = 0.62;

function paintFood(pen: Pen, { cell, food, change }: Plot, season: Season, progress: number): void {
  const { context, pixel } = pen;
  const { row, col } = toPoint(cell);
  const part = FOOD_PARTS[season];
  const amount = `${Math.round(food - (part ? change * (1 - phase(progress, ...part)) : 0))}`;
  const note = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "";
  const size = Math.min(0.9 * SOIL, 15 * pixel, 0.9 / DIGIT_WIDTH / amount.length);
  const middle = row + 0.5 - SOIL / 2;
  context.textAlign = "left";
  drawText(pen, amount, { row: middle, col: col - 0.45 }, { size, bold: true, color: "ink" });
  if (
    note &&
    size >= 7 * pixel &&
    (amount.length + note.length + 0.3) * size * DIGIT_WIDTH <= 0.92
  ) {
    context.textAlign = "right";
    drawText(pen, note, { row: middle, col: col + 0.46 }, { size: 0.9 * size, color: "ink" });
  }
}

/** Snow, petals or leaves drift down through a cell, and are gone when the step ends. */
function paintWeather({ context, theme }: Pen, at: Point, season: Season, progress: number): void {
  const [count, radius] = season === "winter" ? [5, 0.035] : [2, 0.028];
  context.fillStyle = season === "winter" ? SNOW : theme[season === "spring" ? "pink" : "amber"];
  context.beginPath();
  for (let flake = 0; flake < count; flake++) {
    const offset = 0.382 * flake + 0.27 * at.row + 0.61 * at.col;
    const row = at.row - 0.46 + 0.66 * (((2.3 * offset) % 1) * 0.5 + progress * 0.5);
    const col = at.col - 0.4 + 0.8 * (offset % 1) + 0.05 * Math.sin(6 * progress + flake);
    context.moveTo(col, row);
    context.arc(col, row, radius * Math.sin(Math.PI * progress), 0, 2 * Math.PI);
  }
  context.fill();
}

export const paintGround: Field["look"] = (pen, { at, data }, before, progress) => {
  const { context, theme } = pen;
  const alpha = context.globalAlpha;
  const side = Math.sqrt(data.plots.length);
  const turned = phase(progress, 0, 0.25);
  const shares = [[before.data.season, 1 - turned] as const, [data.season, turned] as const];
  let snow = 0;
  for (const [season, share] of shares) {
    const [color, strength] = TINTS[season];
    context.globalAlpha = alpha * strength * share;
    context.fillStyle = theme[color];
    context.fillRect(at.col - 0.5, at.row - 0.5, side, side);
    snow += season === "winter" ? 0.06 * share : 0;
  }
  for (const plot of data.plots) {
    const cell = toPoint(plot.cell);
    if (isWanted(pen, cell)) {
      const top = cell.row + 0.5 - SOIL;
      context.globalAlpha = alpha * 0.32;
      context.fillStyle = theme.brown;
      context.fillRect(cell.col - 0.485, top, 0.97, SOIL);
      context.fillRect(cell.col - 0.5 - pen.pixel / 2, cell.row - 0.5, pen.pixel, 1 - SOIL);
      context.globalAlpha = alpha * 0.55;
      context.fillStyle = SNOW;
      context.fillRect(cell.col - 0.485, top - snow, 0.97, snow);
      context.globalAlpha = alpha;
      paintFood(pen, plot, data.season, progress);
      if (progress < 1 && data.season !== "summer") {
        paintWeather(pen, cell, data.season, progress);
      }
    }
  }
};

/** It is ten units wide, and stands `clearance` pixels above `at` to leave the numbers room. */
export type Calendar = Drawing<{
  season: Season;
  names: string[];
  unit: number;
  clearance: number;
}>;

export const paintCalendar: Calendar["look"] = (pen, { at, data }, before, progress) => {
  const { season, names, unit, clearance } = data;
  const row = at.row - clearance * pen.pixel - 0.34 * unit;
  const colOf = (place: number) => at.col + 2.5 * unit * (place - (names.length - 1) / 2);
  const [from, to] = [SEASONS.indexOf(before.data.season), SEASONS.indexOf(season)];
  if (to >= 0) {
    const place = from < 0 ? to : from + (to - from) * eased(phase(progress, 0, 0.25));
    const [left, top] = [colOf(place) - 1.22 * unit, row - 0.34 * unit];
    pen.context.beginPath();
    pen.context.roundRect(left, top, 2.44 * unit, 0.68 * unit, 0.34 * unit);
    fill(pen, "cell");
    stroke(pen, "ink", 1.5 * pen.pixel);
  }
  names.forEach((name, place) => {
    const sign = { row, col: colOf(place) - 0.85 * unit };
    placed(pen, sign, 0, 0.48 * unit, () => paintSign(pen, SEASONS[place] ?? season));
    const style = { size: 0.34 * unit, bold: place === to };
    pen.context.textAlign = "left";
    const start = { row, col: colOf(place) - 0.5 * unit };
    drawText(pen, name, start, { ...style, color: place === to ? "ink" : "muted" });
  });
};
