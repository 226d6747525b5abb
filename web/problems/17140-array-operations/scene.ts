import type { Frame, Page, Setup, State } from "#layers/17140";
import { tilesOn } from "../../scene/cells";
import { type CellPair, type Point, shifted, toPoint } from "../../scene/geometry";
import { piecesOn } from "../../scene/pieces";
import { groupsOn, outlineOf, sidesOn } from "../../scene/regions";
import type { Grid, Shape } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { countOn, lineOf, numberOn, piecesOf } from "./numbers";

/** The board makes room for a target that is at most this far beyond the array. */
const FURTHEST_TARGET = 5;

const TOP_LEFT: Point = { row: -0.3, col: -0.24 };

const holdsTarget = ({ target: [row, col] }: Setup, { mostRows, mostCols }: State): boolean =>
  row <= mostRows + FURTHEST_TARGET && col <= mostCols + FURTHEST_TARGET;

/** It never shrinks, so that the numbers keep their size and place. */
function gridOf(setup: Setup, state: State): Grid {
  const [row, col] = holdsTarget(setup, state) ? setup.target : [0, 0];
  const [rows, cols] = [Math.max(state.mostRows, row), Math.max(state.mostCols, col)];
  return { rows, cols, first: 1, numbered: true, blank: true };
}

/** Each line of the array is a group, or the whole array is one. */
function outlinesOn(grid: Grid, { state, event }: Frame): Shape {
  const isWhole = !/^(chose|counted|sorted)/.test(event.id);
  const isRows = state.axis === "rows";
  const [rows, cols] = [state.array.length, state.array[0]?.length ?? 0];
  // The lines are open at their ends until they are written.
  const groups = cellsOf(grid, (at) => {
    const isInside =
      (at.row <= rows || !(isWhole || isRows)) && (at.col <= cols || (!isWhole && isRows));
    return isInside ? (isWhole ? 1 : lineOf(state, at)) : 0;
  });
  const id = `${isWhole ? "array" : "lines"} ${state.time}`;
  return sidesOn(grid, id, { sides: outlineOf(groups, 1), color: "wall", width: 0.03 });
}

const cellsOf = ({ rows, cols }: Grid, groupOf: (at: Point) => number): number[][] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => groupOf({ row: row + 1, col: col + 1 })),
  );

const toldLineOn = (grid: Grid, groups: number[][]): Shape =>
  groupsOn(grid, "told line", { groups, strength: 0.45, color: "sky" });

const comparedOn = (cells: CellPair[]): Shape[] =>
  tilesOn(cells, "compared", { color: "ink", strength: 0.8, during: [0.85, 1] });

function targetOn(at: Point, wanted: number, verdict: "waits" | "missed" | "found"): Shape[] {
  const color = ({ waits: "ink", missed: "red", found: "strongGreen" } as const)[verdict];
  const text = { waits: `${wanted}?`, missed: `≠${wanted}`, found: "✓" }[verdict];
  return [
    { kind: "marker", id: `target ${verdict}`, at, color, dashed: verdict !== "found" },
    {
      kind: "badge",
      id: `wanted ${verdict}`,
      at: shifted(at, TOP_LEFT),
      text,
      color,
      small: true,
    },
  ];
}

export const scene: Page["scene"] = (setup, frame) => {
  const { state, event } = frame;
  const grid = gridOf(setup, state);
  const target = toPoint(setup.target);
  const hasMissed = ["missed", "outside", "gave_up"].includes(event.id);
  const verdict = event.id === "found" ? "found" : hasMissed ? "missed" : "waits";
  const isMoving = state.line !== undefined;
  const told = cellsOf(grid, (at) => Number(lineOf(state, at) === state.line));
  // A new id fades the last operation's counts into plain numbers.
  const operation = /^(chose|counted|sorted)/.test(event.id) ? state.time + 1 : state.time;
  return {
    grid,
    shapes: [
      toldLineOn(grid, told),
      ...comparedOn(state.compared),
      outlinesOn(grid, frame),
      piecesOn(grid, `numbers ${operation}`, piecesOf(frame)),
      ...(holdsTarget(setup, state) ? targetOn(target, setup.wanted, verdict) : []),
    ],
    focus: holdsTarget(setup, state) ? target : SWATCH,
    seconds: isMoving ? 1.4 : 0.7,
  };
};

const ONE: Grid = { rows: 1, cols: 1, first: 1 };

export const legend: Page["legend"] = [
  { word: "legend.number", shapes: [piecesOn(ONE, "number", [numberOn(SWATCH, 5)])] },
  { word: "legend.count", shapes: [piecesOn(ONE, "count", [countOn(SWATCH, 2)])] },
  { word: "legend.padding", shapes: [piecesOn(ONE, "padding", [numberOn(SWATCH, 0)])] },
  {
    word: "legend.line",
    cols: 2,
    shapes: [
      toldLineOn(ONE, [[1, 1]]),
      sidesOn(ONE, "lines", { sides: outlineOf([[1, 1]], 1), color: "wall", width: 0.03 }),
    ],
  },
  {
    word: "legend.compared",
    shapes: [...comparedOn([SWATCH_CELL]), piecesOn(ONE, "number", [numberOn(SWATCH, 3)])],
  },
  {
    word: "legend.target",
    shapes: targetOn(SWATCH, 4, "waits").map((shape) => ({ ...shape, at: SWATCH })),
  },
];
