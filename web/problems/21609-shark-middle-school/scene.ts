import type { Page, State } from "#layers/21609";
import { toPoint } from "../../scene/geometry";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { frameSwatch } from "../../scene/turning";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { BLACK, blockOn, blocksOf, longestFall, RAINBOW } from "./blocks";
import { choiceShapes, countsShape, dimmedBeside, glowShape, outlineShape } from "./choice";

function pointsShapes({ removal }: State): Shape[] {
  if (!removal) {
    return [];
  }
  const [at, text] = [toPoint(removal.anchor), `+${removal.points}`];
  return [{ kind: "badge", id: "points", at, text, color: "red", during: [0.4, 0.6] }];
}

function secondsOf(state: State): number {
  if (state.groups.length > 0) {
    return state.groups.length > 1 ? 2.2 : 1.2;
  }
  return state.fell ? 0.5 + 0.3 * Math.sqrt(longestFall(state)) : 1.2;
}

export const scene: Page["scene"] = ({ size }, { state }, context) => {
  const grid = { rows: size, cols: size, first: 1, numbered: true };
  const { groups, removal } = state;
  const chosen = groups[0]?.cells ?? removal?.blocks.map(({ cell }) => cell);
  const anchor = groups[0]?.anchor ?? removal?.anchor;
  return {
    grid,
    shapes: [
      ...(chosen ? [glowShape(grid, chosen, removal && [0, 0.2])] : []),
      piecesOn(grid, "blocks", dimmedBeside(groups, blocksOf(state))),
      ...choiceShapes(grid, groups, context?.say),
      ...pointsShapes(state),
    ],
    focus: toPoint(anchor ?? [Math.ceil(size / 2), Math.ceil(size / 2)]),
    seconds: secondsOf(state),
  };
};

const CELL: Grid = { rows: 1, cols: 1, first: 1 };
const swatchOf = (piece: Piece): Shape[] => [piecesOn(CELL, "swatch", [piece])];

export const legend: Page["legend"] = [
  { word: "legend.colour", shapes: swatchOf(blockOn(SWATCH, 1)) },
  { word: "legend.rainbow", shapes: swatchOf(blockOn(SWATCH, RAINBOW)) },
  { word: "legend.black", shapes: swatchOf(blockOn(SWATCH, BLACK)) },
  {
    word: "legend.anchor",
    shapes: [{ ...countsShape({ anchor: SWATCH_CELL, size: 4, rainbows: 1 }), at: SWATCH }],
  },
  { word: "legend.rival", shapes: [outlineShape(CELL, "rival", [[SWATCH_CELL]])] },
  {
    word: "legend.chosen",
    shapes: [glowShape(CELL, [SWATCH_CELL]), outlineShape(CELL, "chosen", [[SWATCH_CELL]])],
  },
  { word: "legend.turn", shapes: swatchOf(frameSwatch("ink", -1)) },
];
