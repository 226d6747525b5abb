import type { Page, Setup, State } from "#layers/23289";
import { FLOW_SWATCH, flowsOn } from "../../scene/flows";
import { angleOf, type CellPair, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import { paintAmounts } from "../../scene/paint-field";
import { type Piece, piecesOn } from "../../scene/pieces";
import { sidesOn } from "../../scene/regions";
import type { Field, Grid, Shape } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { HEATER, TAG, TICK, WATCHED } from "./looks";
import { timeOf, windOn } from "./wind";

const SECONDS: Record<State["phase"], number> = {
  start: 1,
  blow_one: 2,
  blow_all: 1.2,
  share: 1.3,
  cool: 0.9,
  test: 0.8,
  give_up: 1,
};

const temperatureShape = (values: number[][], full: number): Field => ({
  kind: "field",
  id: "temperatures",
  look: paintAmounts,
  at: SWATCH,
  values,
  full,
  during: [0.55, 1],
});

function wallShapes(grid: Grid, walls: Setup["walls"]): Shape[] {
  const sides = walls.map(({ cell, side }) => ({ cell: toPoint(cell), side }));
  return [
    sidesOn(grid, "wall edges", { sides, color: "paper", width: 0.16 }),
    sidesOn(grid, "walls", { sides, color: "ink", width: 0.1 }),
  ];
}

const heaterPiece = ({ cell, facing }: Setup["heaters"][number], isBlowing: boolean): Piece => ({
  look: HEATER,
  at: toPoint(cell),
  angle: angleOf(HEADINGS[facing]),
  color: isBlowing ? "red" : "stone",
});

const watchedPiece = (cell: CellPair): Piece => ({
  look: WATCHED,
  at: toPoint(cell),
  color: "strongGreen",
});

/** In a corner of its cell, clear of the temperature. */
const cornerOf = (cell: CellPair) => shifted(toPoint(cell), { row: -0.31, col: 0.28 });

/** A gain appears as its wind arrives. */
function changePiece({ cell, amount, strength }: State["changes"][number]): Piece {
  const [start, end] = amount > 0 ? timeOf(strength) : [0, 0.3];
  return {
    look: TAG,
    at: cornerOf(cell),
    size: 0.52,
    color: amount > 0 ? "red" : "blue",
    text: amount > 0 ? `+${amount}` : `−${-amount}`,
    from: { size: 0 },
    during: [start + 0.1, end + 0.1],
  };
}

function verdictPiece({ cell, warm }: State["watched"][number]): Piece {
  const common = { at: cornerOf(cell), size: 0.52, from: { size: 0 } };
  return warm
    ? { ...common, look: TICK, color: "strongGreen", during: [0, 0.5] }
    : { ...common, look: TAG, color: "ink", text: "<K", during: [0, 0.5] };
}

export const scene: Page["scene"] = ({ rows, cols, target, heaters, walls }, { state }) => {
  const { phase, blown, watched } = state;
  const grid: Grid = { rows, cols, first: 1, numbered: true, walled: true };
  const blowing = phase === "blow_one" ? heaters[blown - 1] : undefined;
  const followed = blowing ?? watched.find(({ warm }) => !warm) ?? watched[0];
  const isTested = phase === "test" || phase === "give_up";
  return {
    grid,
    shapes: [
      // One scale for the whole run, on which K is well short of the end.
      temperatureShape(state.temperatures, 200 + 10 * target),
      ...wallShapes(grid, walls),
      piecesOn(grid, "furniture", [
        ...watched.map(({ cell }) => watchedPiece(cell)),
        ...heaters.map((each) => heaterPiece(each, phase === "blow_all" || each === blowing)),
      ]),
      windOn(grid, state.gusts),
      { ...flowsOn(grid, state.flows), during: [0, 0.7] },
      piecesOn(grid, "tags", isTested ? watched.map(verdictPiece) : state.changes.map(changePiece)),
    ],
    focus: followed && toPoint(followed.cell),
    seconds: SECONDS[phase],
  };
};

const SWATCHES: Grid = { rows: 1, cols: 2, first: 1 };
const swatch = (piece: Piece): Shape[] => [piecesOn(SWATCHES, "piece", [piece])];
const enlarged = (piece: Piece): Shape[] => swatch({ ...piece, at: SWATCH, size: 1 });
const straightWind = (closedLeg: number): Shape =>
  windOn(SWATCHES, [{ from: [1, 0.3], via: [1, 1.7], to: [1, 1.7], strength: 5, closedLeg }]);

export const legend: Page["legend"] = [
  { word: "legend.temperature", cols: 3, shapes: [temperatureShape([[1, 9, 60]], 300)] },
  {
    word: "legend.heater",
    shapes: swatch(heaterPiece({ cell: SWATCH_CELL, facing: "east" }, true)),
  },
  { word: "cell.watched", shapes: swatch(watchedPiece(SWATCH_CELL)) },
  { word: "cell.wall", shapes: wallShapes(SWATCHES, [{ cell: [1, 0.5], side: "east" }]) },
  { word: "legend.wind", shapes: [straightWind(0)] },
  { word: "legend.closed", shapes: [straightWind(1)] },
  {
    word: "legend.change",
    shapes: enlarged(changePiece({ cell: SWATCH_CELL, amount: 4, strength: 4 })),
  },
  { word: "legend.flow", shapes: [FLOW_SWATCH] },
  {
    word: "cell.warm",
    shapes: enlarged(verdictPiece({ cell: SWATCH_CELL, temperature: 1, warm: true })),
  },
];
