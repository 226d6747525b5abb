import type { Page, State } from "#layers/16235";
import { between, type CellPair, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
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
import { type Field, paintTrees, SEED_FLIGHT } from "./paint-trees";

const SEED: TokenLook = { draw: paintSeed };
const QUICKLY: [number, number] = [0, 0.15];

/** Seasons in which nothing happens. */
const QUIET = ["bare", "no_dead", "no_seed"];

/** It flies in an arc, and is gone once it has landed. */
function flightOf(seed: State["seeds"][number]): Piece {
  const [from, to] = [toPoint(seed.from), toPoint(seed.to)];
  const via = [0.25, 0.5, 0.75].map((part) =>
    shifted(between(from, to, part), HEADINGS.north, 1.2 * part * (1 - part)),
  );
  const start = { at: shifted(from, HEADINGS.north, 0.15), size: 0.3 };
  return { look: SEED, color: "red", at: to, size: 0, from: start, via, during: SEED_FLIGHT };
}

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
    at: { row: 0.5 - 1.15 * unit, col: (size + 1) / 2 },
    reach: 5.5 * unit,
    data: { season, names, unit },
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
      fieldOf(grid, "trees", paintTrees, { season, plots }),
      piecesOn(grid, "seeds", seeds.map(flightOf)),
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

/** Larger than a cell, with the part that matters in view. */
const sampleOf = (look: Field["look"], scale: number, lift: number): Shape[] => {
  const trees = [{ age: 4, count: 1, fate: "living" as const }];
  const at = shifted(SWATCH, HEADINGS.north, lift);
  const plot = { cell: [at.row, at.col] as CellPair, food: 5, change: 2, trees };
  return [{ ...fieldOf(ONE_CELL, "sample", look, { season: "start", plots: [plot] }), scale }];
};

export const legend: Page["legend"] = [
  { word: "legend.tree", shapes: sampleOf(paintTrees, 1.4, -0.1) },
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
  { word: "legend.soil", shapes: sampleOf(paintGround, 1, 0.3) },
  {
    word: "legend.season",
    shapes: [
      {
        ...{ kind: "drawing", id: "calendar", look: paintCalendar, reach: 2 },
        at: shifted(SWATCH, HEADINGS.east, 0.5),
        data: { season: "spring", names: [""], unit: 0.78 },
      },
    ],
    cols: 2,
  },
];
