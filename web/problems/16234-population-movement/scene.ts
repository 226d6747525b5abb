import type { Page, State } from "#layers/16234";
import { HEADINGS, shifted, toPoint } from "../../scene/geometry";
import { covering } from "../../scene/pieces";
import { groupsOn, outlineOf, sidesOn } from "../../scene/regions";
import type { Badge, Grid, Shape } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import {
  type Borders,
  type Countries,
  paintBorders,
  paintCountries,
  type Stage,
} from "./paint-land";

/** On a larger land the sums would hide the countries. */
const LARGEST_WITH_SUMS = 9;

const countriesOn = (grid: Grid, data: Countries["data"]): Countries => ({
  kind: "drawing",
  id: "countries",
  look: paintCountries,
  ...covering(grid),
  data,
});

const bordersOn = (grid: Grid, open: State["borders"], stage: Stage = "opens"): Borders => ({
  kind: "drawing",
  id: "borders",
  look: paintBorders,
  ...covering(grid),
  data: { rows: grid.rows, cols: grid.cols, open, stage },
});

/** They come and go as a whole, so each day's have ids of their own. */
const tintsOn = (grid: Grid, groups: number[][], day: number): Shape =>
  groupsOn(grid, `tints ${day}`, { groups, strength: 0.3 });

const outlinesOn = (grid: Grid, groups: number[][], day: number): Shape =>
  sidesOn(grid, `outlines ${day}`, { sides: outlineOf(groups, 1), color: "ink", width: 0.06 });

const detourOn = (grid: Grid, { cell, side }: NonNullable<State["detour"]>): Shape =>
  sidesOn(grid, "detour", { sides: [{ cell: toPoint(cell), side }], color: "red", width: 0.13 });

const sumBadge = ({ cell, total, size }: State["unions"][number], index: number): Badge => ({
  kind: "badge",
  id: `sum ${index}`,
  at: shifted(toPoint(cell), HEADINGS.north, 0.42),
  text: `${total}÷${size}`,
  color: "ink",
  small: true,
});

export const scene: Page["scene"] = ({ side, lowest, highest }, { state, event }) => {
  const { people, borders, unions, numbers, detour, days } = state;
  const grid = { rows: side, cols: side, first: 1, numbered: true, blank: true };
  const crosses = event.id.startsWith("moved");
  const day = crosses ? days : days + 1;
  const hasUnions = unions.length > 0;
  return {
    grid,
    shapes: [
      ...(hasUnions ? [tintsOn(grid, numbers, day)] : []),
      countriesOn(grid, { people, lowest, highest }),
      bordersOn(grid, borders, crosses ? "crosses" : hasUnions ? "unites" : "opens"),
      ...(hasUnions ? [outlinesOn(grid, numbers, day)] : []),
      ...(detour ? [detourOn(grid, detour)] : []),
      ...(side <= LARGEST_WITH_SUMS ? unions.map(sumBadge) : []),
    ],
    focus: toPoint((unions[0] ?? borders[0])?.cell ?? [1, 1]),
    seconds: crosses ? 1.6 : 1,
  };
};

const ONE: Grid = { rows: 1, cols: 1, first: 1 };
const TWO: Grid = { ...ONE, cols: 2 };

export const legend: Page["legend"] = [
  {
    word: "legend.country",
    shapes: [countriesOn(ONE, { people: [[40]], lowest: 0, highest: 50 })],
  },
  { word: "legend.shut", cols: 2, shapes: [bordersOn(TWO, [])] },
  {
    word: "legend.open",
    cols: 2,
    shapes: [bordersOn(TWO, [{ cell: SWATCH_CELL, side: "east", gap: 15 }])],
  },
  {
    word: "legend.union",
    cols: 2,
    shapes: [tintsOn(TWO, [[1, 1]], 1), outlinesOn(TWO, [[1, 1]], 1)],
  },
  {
    word: "legend.share",
    cols: 2,
    shapes: [
      {
        ...sumBadge({ cell: SWATCH_CELL, total: 70, size: 2, average: 35 }, 0),
        at: shifted(SWATCH, HEADINGS.east, 0.5),
        small: false,
      },
    ],
  },
  {
    word: "legend.detour",
    cols: 2,
    shapes: [tintsOn(TWO, [[1, 1]], 1), detourOn(TWO, { cell: SWATCH_CELL, side: "east" })],
  },
];
