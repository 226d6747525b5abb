import type { Page } from "#layers/16235";
import { type CellPair, type Point, toPoint } from "../../scene/geometry";
import { covering } from "../../scene/pieces";
import type { Grid, Shape, TokenLook } from "../../scene/shapes";
import { SWATCH } from "../lesson";
import {
  paintBareTree,
  paintFruit,
  paintGrove,
  paintLog,
  paintSeed,
  paintSprout,
  paintTree,
} from "./looks";
import { type Calendar, paintCalendar, paintGround, SEASONS } from "./paint-seasons";
import { type Field, paintTrees } from "./paint-trees";

const QUICKLY: [number, number] = [0, 0.15];

/** Seasons in which nothing happens. */
const QUIET = ["bare", "no_dead", "no_seed"];

const fieldOf = (grid: Grid, id: string, look: Field["look"], data: Field["data"]): Field => ({
  ...{ kind: "drawing", id, look, data },
  ...covering(grid),
});

export const scene: Page["scene"] = ({ size, supply }, { state, event }, context) => {
  const { season, plots, seeds } = state;
  const unit = Math.max(size, 3) / 10;
  const grid: Grid = { rows: size, cols: size, first: 1, numbered: true, headroom: unit };
  const names = SEASONS.map((each) => context?.say?.(`season.${each}`) ?? "");
  const calendar: Calendar = {
    ...{ kind: "drawing", id: "calendar", look: paintCalendar },
    at: { row: 0.5, col: (size + 1) / 2 },
    reach: 5.5 * unit + 1,
    data: { season, names, unit, clearance: 27 },
  };
  // Before the first year, each cell shows what winter will add.
  const supplies = supply.flat();
  const soil =
    season === "start"
      ? plots.map((plot, index) => ({ ...plot, change: supplies[index] ?? 0 }))
      : plots;
  const focus = state.focus && toPoint(state.focus);
  const outline = { kind: "tile", color: "ink", strength: 0, outline: "solid" } as const;
  return {
    grid,
    shapes: [
      ...(focus ? [{ ...outline, id: `focus ${state.focus}`, at: focus, during: QUICKLY }] : []),
      fieldOf(grid, "ground", paintGround, { season, plots: soil }),
      fieldOf(grid, "trees", paintTrees, { season, plots, seeds }),
      calendar,
    ],
    focus: focus ?? { row: Math.ceil(size / 2), col: Math.ceil(size / 2) },
    seconds: QUIET.includes(event.id) ? 0.6 : season === "winter" ? 1 : 1.7,
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: 1 };

const swatchOf = (draw: TokenLook["draw"], size = 0.9): Shape[] => [
  { kind: "token", id: "swatch", look: { draw }, at: SWATCH, size },
];

/** One cell, enlarged about `at`, which brings the part that matters into view. */
const sampleOf = (look: Field["look"], scale: number, at: Point): Shape[] => {
  const trees = [{ age: 4, count: 1, fate: "living" as const }];
  const plot = { cell: [at.row, at.col] as CellPair, food: 5, change: 2, trees };
  return [{ ...fieldOf(ONE_CELL, "sample", look, { season: "start", plots: [plot] }), at, scale }];
};

export const legend: Page["legend"] = [
  { word: "legend.tree", shapes: sampleOf(paintTrees, 1.4, { row: 1.14, col: 1 }) },
  { word: "legend.grove", shapes: swatchOf((pen) => paintGrove(pen, "summer")) },
  { word: "legend.sprout", shapes: swatchOf(paintSprout) },
  {
    word: "legend.parent",
    shapes: [
      ...swatchOf((pen) => paintTree(pen, "autumn")),
      { kind: "token", id: "fruit", look: { draw: paintFruit }, at: SWATCH, size: 0.9 },
    ],
  },
  { word: "legend.seed", shapes: swatchOf(paintSeed, 0.6) },
  { word: "legend.dead", shapes: swatchOf(paintBareTree) },
  { word: "legend.log", shapes: swatchOf(paintLog) },
  { word: "legend.soil", shapes: sampleOf(paintGround, 2, { row: 0.4, col: 1.5 }), cols: 2 },
  {
    word: "legend.season",
    shapes: [
      {
        ...{ kind: "drawing", id: "calendar", look: paintCalendar, reach: 2 },
        at: { row: 1.27, col: 1.5 },
        data: { season: "spring", names: [""], unit: 0.78, clearance: 0 },
      },
    ],
    cols: 2,
  },
];
