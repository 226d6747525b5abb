import type { Page } from "#layers/20057";
import { drawing } from "../../scene/drawing";
import { type Point, shifted, toPoint } from "../../scene/geometry";
import type { Shape } from "../../scene/shapes";
import { spiralWalls } from "../../scene/spiral-walls";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { paintOutside, paintOverview, paintShares, sandField, TORNADO } from "./drawings";

const MARGIN = 2;

/** One less than the core shows, which leaves it a cell to slide over. */
const WINDOW_REACH = 5;
const OVERVIEW = { reach: 1.7, offset: { row: -3.7, col: 3.7 } };

const tornadoOn = (at: Point): Shape => ({
  kind: "token",
  id: "tornado",
  look: TORNADO,
  at,
});

export const scene: Page["scene"] = ({ size, block }, { state }) => {
  const at = toPoint(state.tornado);
  const centre = { row: (size + 1) / 2, col: (size + 1) / 2 };
  const hasSand = state.lifted > 0;
  const landing: Pick<Shape, "during"> = { during: [0.4, 1] };
  const shapes: Shape[] = [
    { ...sandField(state.sand, toPoint(state.origin)), ...landing },
    spiralWalls(centre, (size - 1) / 2),
    { ...drawing("outside", paintOutside, centre, size / 2 + MARGIN, state.outside), ...landing },
    drawing("shares", paintShares, at, MARGIN + 1, state.shares),
    { ...tornadoOn(at), during: [0, hasSand ? 0.3 : 1] },
  ];
  const { overview: blocks } = state;
  if (blocks) {
    const across = blocks.length * block;
    const data = {
      blocks,
      tornado: { row: (at.row - 0.5) / across, col: (at.col - 0.5) / across },
    };
    const place = shifted(at, OVERVIEW.offset);
    shapes.push(drawing("overview", paintOverview, place, OVERVIEW.reach, data));
  }
  const [middle, reach] = blocks ? [at, WINDOW_REACH] : [centre, (size - 1) / 2 + MARGIN];
  const side = 2 * reach + 1;
  const window = { row: middle.row - reach, col: middle.col - reach, rows: side, cols: side };
  const grid = { rows: size, cols: size, first: 1, numbered: true, walled: true, window };
  return { grid, shapes, focus: at, seconds: hasSand ? 1.4 : 0.3 };
};

const SHARE = { cell: SWATCH_CELL, percent: 7, amount: 9, lost: false };
const MAP = {
  blocks: [
    [900, 300],
    [30, 900],
  ],
  tornado: { row: 0.5, col: 0.5 },
};

export const legend: Page["legend"] = [
  { word: "cell.tornado", shapes: [tornadoOn(SWATCH)] },
  { word: "legend.sand", cols: 3, shapes: [sandField([[10, 100, 999]], SWATCH)] },
  { word: "legend.share", shapes: [drawing("shares", paintShares, SWATCH, 1, [SHARE])] },
  { word: "legend.outside", shapes: [drawing("outside", paintOutside, SWATCH, 1, [SHARE])] },
  { word: "legend.spiral", cols: 2, shapes: [spiralWalls({ row: 1, col: 2 }, 1)] },
  { word: "legend.overview", shapes: [drawing("overview", paintOverview, SWATCH, 0.45, MAP)] },
];
