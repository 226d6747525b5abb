// Each tree fills a square one cell wide, and stands on its lower side.
import type { State } from "#layers/16235";
import type { CellPair, Point } from "../../scene/geometry";
import { toPoint } from "../../scene/geometry";
import { fillOval, type Pen, placed, stroke, strokePath } from "../../scene/pen";
import type { ColorName } from "../../scene/theme";

export type Season = State["season"];

/** Where a tree's age is written. */
export const CROWN: Point = { row: -0.12, col: 0 };

/** Snow is white in both themes. */
export const SNOW = "#ffffff";

const LEAVES: Record<Season, ColorName> = {
  start: "green",
  spring: "green",
  summer: "moss",
  autumn: "amber",
  winter: "sky",
};

function line(pen: Pen, color: ColorName, width: number, ...points: CellPair[]): void {
  strokePath(pen, color, width, points.map(toPoint));
}

function fillDots({ context }: Pen, fillStyle: string, dots: [number, number, number][]): void {
  context.beginPath();
  for (const [row, col, radius] of dots) {
    context.moveTo(col + radius, row);
    context.arc(col, row, radius, 0, 2 * Math.PI);
  }
  context.fillStyle = fillStyle;
  context.fill();
}

/** It blossoms in spring, and carries snow in winter. */
export function paintTree(pen: Pen, season: Season): void {
  line(pen, "brown", 0.13, [0.1, 0], [0.43, 0]);
  fillDots(pen, pen.theme[LEAVES[season]], [
    [-0.2, 0, 0.29],
    [-0.02, -0.19, 0.25],
    [-0.02, 0.19, 0.25],
  ]);
  if (season === "spring") {
    fillDots(pen, "#ffc2dc", [
      [-0.41, 0.1, 0.06],
      [-0.33, -0.2, 0.06],
      [0.1, -0.32, 0.06],
      [0.02, 0.35, 0.06],
    ]);
  } else if (season === "winter") {
    fillDots(pen, SNOW, [
      [-0.42, 0, 0.1],
      [-0.39, -0.13, 0.08],
      [-0.39, 0.13, 0.08],
    ]);
  }
}

export function paintFruit(pen: Pen): void {
  fillDots(pen, pen.theme.red, [
    [-0.43, 0, 0.1],
    [0.14, -0.31, 0.1],
    [0.14, 0.31, 0.1],
  ]);
}

export function paintGrove(pen: Pen, season: Season): void {
  for (const col of [-0.27, 0.27]) {
    placed(pen, { row: 0.18, col }, 0, 0.6, () => paintTree(pen, season));
  }
  placed(pen, { row: -0.06, col: 0 }, 0, 0.85, () => {
    fillOval(pen, "shadow", { row: -0.02, col: 0 }, 0.94, 0.68);
    paintTree(pen, season);
  });
}

export function paintSprout(pen: Pen): void {
  line(pen, "strongGreen", 0.08, [0.45, 0], [0.08, 0]);
  for (const side of [-1, 1]) {
    placed(pen, { row: -0.02, col: 0.2 * side }, -0.6 * side, 1, () => {
      fillOval(pen, "strongGreen", { row: 0, col: 0 }, 0.46, 0.24);
    });
  }
}

export function paintBareTree(pen: Pen): void {
  line(pen, "stone", 0.12, [0.43, 0], [-0.42, 0]);
  for (const side of [-1, 1]) {
    line(pen, "stone", 0.07, [0.22, 0], [0.05, 0.3 * side], [-0.14, 0.4 * side]);
    line(pen, "stone", 0.07, [-0.1, 0], [-0.42, 0.27 * side]);
  }
}

export function paintLog(pen: Pen): void {
  line(pen, "brown", 0.24, [0.34, -0.3], [0.34, 0.28]);
  line(pen, "brown", 0.08, [0.3, -0.2], [0.13, -0.34]);
  fillOval(pen, "paper", { row: 0.34, col: 0.3 }, 0.13, 0.17);
}

export function paintSeed(pen: Pen): void {
  fillOval(pen, "red", { row: 0, col: 0 }, 0.6);
  stroke(pen, "paper", 0.1);
}

/** The sign of a season: a blossom, the sun, a leaf or a snowflake. */
export function paintSign(pen: Pen, season: Season): void {
  const around = (count: number, draw: () => void): void => {
    for (let part = 0; part < count; part++) {
      placed(pen, { row: 0, col: 0 }, (2 * Math.PI * part) / count, 1, draw);
    }
  };
  if (season === "spring") {
    around(5, () => fillOval(pen, "pink", { row: -0.27, col: 0 }, 0.32, 0.4));
    fillOval(pen, "amber", { row: 0, col: 0 }, 0.26);
  } else if (season === "summer") {
    around(8, () => line(pen, "amber", 0.09, [0.35, 0], [0.47, 0]));
    fillOval(pen, "amber", { row: 0, col: 0 }, 0.5);
  } else if (season === "autumn") {
    placed(pen, { row: 0, col: 0 }, -0.8, 1, () => {
      fillOval(pen, "red", { row: 0, col: 0.08 }, 0.8, 0.48);
      line(pen, "brown", 0.08, [0, -0.55], [0, 0.25]);
    });
  } else {
    around(6, () => {
      line(pen, "sky", 0.08, [0, 0], [0.47, 0]);
      line(pen, "sky", 0.06, [0.4, -0.12], [0.28, 0], [0.4, 0.12]);
    });
  }
}
