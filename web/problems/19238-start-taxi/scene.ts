import type { Page, Setup, State } from "#layers/19238";
import { tilesOn } from "../../scene/cells";
import { between, type CellPair, type Point, shifted, toPoint } from "../../scene/geometry";
import { paintArrow } from "../../scene/paint-arrow";
import { paintBricks } from "../../scene/paint-field";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
import type { Arrow, Drawing, Grid, Shape } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { cabOn, flagAt, personAt, piecesOf } from "./pieces";

type Part = [number, number];

/** A search spreads, then rings the nearest passengers, then chooses one. */
const SPREAD_ENDS = 0.6;
const RINGED: Part = [0.6, 0.72];
const CHOSEN: Part = [0.82, 0.95];
const AT_ONCE: Part = [0, 0.1];
const ARRIVED: Part = [0.85, 1];

const TOP_LEFT: Point = { row: -0.35, col: -0.33 };
const TOP_RIGHT: Point = { row: -0.38, col: 0.38 };

const NEAREST = { color: "amber", strength: 0.3, outline: "dashed", during: RINGED } as const;
const TARGET = { color: "amber", strength: 0.35, outline: "solid" } as const;
const MISSED = { color: "red", strength: 0.25, outline: "solid", during: ARRIVED } as const;

const wallsOf = (values: Setup["walls"]): Shape => ({
  kind: "field",
  id: "walls",
  look: paintBricks,
  at: { row: 1, col: 1 },
  values,
});

const furthestOf = (reached: State["reached"]): number =>
  Math.max(0, ...reached.map(({ distance }) => distance));

function spreadShapes(reached: State["reached"], corner = TOP_LEFT, size = 0.22): Shape[] {
  const wave = SPREAD_ENDS / (furthestOf(reached) + 1);
  return reached.flatMap(({ cell, distance }): Shape[] => {
    const during: Part = [distance * wave, (distance + 1) * wave];
    const [at, text] = [shifted(toPoint(cell), corner), String(distance || "")];
    return [
      ...tilesOn([cell], "tint", { color: "sky", strength: 0.24, during }),
      { kind: "label", id: `distance ${cell}`, at, text, size, color: "muted", bold: true, during },
    ];
  });
}

function cornerSign(cell: CellPair, text: string, color: "ink" | "red", during: Part): Shape {
  const at = shifted(toPoint(cell), TOP_RIGHT);
  return { kind: "badge", id: `${text} ${cell}`, at, text, color, small: true, during };
}

const missedShapes = (cells: CellPair[]): Shape[] => [
  ...tilesOn(cells, "missed", MISSED),
  ...cells.map((cell) => cornerSign(cell, "✕", "red", ARRIVED)),
];

/** An arrow of its own would lie over the pieces. */
type Way = Drawing<Arrow>;
const paintWay: Way["look"] = (pen, { data }) => paintArrow(pen, data);

/** It stops short of the last cell, where a piece would hide its head. */
function wayShape(grid: Grid, points: Point[], during: Part): Shape[] {
  const [last, end] = points.slice(-2);
  if (!last || !end) {
    return [];
  }
  const shortened = [...points.slice(0, -1), between(last, end, 0.54)];
  const data: Arrow = { kind: "arrow", id: "way", points: shortened, color: "blue" };
  const way: Way = { kind: "drawing", id: "way", look: paintWay, ...covering(grid), data, during };
  return [way];
}

/** Whom the taxi chose and why, or what it failed to reach. */
function targetShapes({ passengers }: Setup, state: State, event: string): Shape[] {
  const withIds = (ids: number[]) => ids.flatMap((id) => passengers.slice(id - 1, id));
  const chosen = withIds(state.chosen > 0 ? [state.chosen] : []);
  const end = state.path.slice(-1);
  switch (event) {
    case "nobody_reached":
      return missedShapes(withIds(state.waiting).map(({ start }) => start));
    case "goal_cut_off":
      return missedShapes(chosen.map(({ goal }) => goal));
    case "dry_fetching":
    case "dry_riding":
      return missedShapes(end);
    default: {
      const tied = state.nearest.length > 1 ? withIds(state.nearest) : [];
      const during = state.nearest.length > 0 ? CHOSEN : AT_ONCE;
      return [
        ...tilesOn(
          tied.map(({ start }) => start),
          "nearest",
          NEAREST,
        ),
        ...tilesOn(end, "target", { ...TARGET, during }),
        ...(tied.length > 0 ? end.map((cell) => cornerSign(cell, "✓", "ink", CHOSEN)) : []),
      ];
    }
  }
}

/** The fuel, and what this step did to it. */
function fuelBadge(id: string, at: Point, { fuel = 0, driven = 0, refill = 0 }): Shape {
  const change = refill > 0 ? `▲${refill}` : driven > 0 && `▼${driven}`;
  const color = refill > 0 ? "strongGreen" : fuel > 0 ? "ink" : "red";
  const during = driven > 0 ? ARRIVED : AT_ONCE;
  return {
    kind: "badge",
    id,
    at,
    text: String(fuel),
    ...(change && { tail: change }),
    color,
    during,
  };
}

function secondsOf({ driven, reached }: State): number {
  const searching = reached.length > 1 ? 0.9 + 0.15 * furthestOf(reached) : 0.8;
  return Math.min(driven > 0 ? 0.7 + 0.18 * driven : searching, 2.5);
}

export const scene: Page["scene"] = (setup, frame) => {
  const { state, event, step } = frame;
  const grid = { rows: setup.size, cols: setup.size, first: 1, numbered: true };
  const focus = toPoint(state.position);
  return {
    grid,
    shapes: [
      wallsOf(setup.walls),
      ...spreadShapes(state.reached),
      ...targetShapes(setup, state, event.id),
      ...wayShape(grid, state.path.map(toPoint), state.nearest.length > 0 ? CHOSEN : AT_ONCE),
      piecesOn(grid, "pieces", piecesOf(setup, frame)),
      fuelBadge(`fuel ${step}`, shifted(focus, { row: 0.56, col: 0 }), state),
    ],
    focus,
    seconds: secondsOf(state),
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: 1 };
const sample = (piece: Piece): Shape[] => [piecesOn(ONE_CELL, "sample", [piece])];
const SAMPLE_WAY = [0.65, 1.95].map((col) => ({ row: 1, col }));
const SAMPLE_POSE = { at: SWATCH, size: 0.8 };

export const legend: Page["legend"] = [
  { word: "legend.cab", shapes: sample(cabOn(SWATCH)) },
  { word: "legend.fuel", shapes: [fuelBadge("fuel", SWATCH, { fuel: 7 })] },
  { word: "legend.passenger", shapes: sample(personAt(1, SAMPLE_POSE)) },
  { word: "legend.goal", shapes: sample(flagAt(1, SAMPLE_POSE)) },
  { word: "cell.wall", shapes: [wallsOf([[1]])] },
  {
    word: "legend.distance",
    shapes: spreadShapes([{ cell: SWATCH_CELL, distance: 2 }], { row: 0, col: 0 }, 0.45),
  },
  { word: "legend.way", shapes: wayShape(ONE_CELL, SAMPLE_WAY, AT_ONCE) },
  { word: "legend.nearest", shapes: tilesOn([SWATCH_CELL], "nearest", NEAREST) },
  { word: "legend.target", shapes: tilesOn([SWATCH_CELL], "target", TARGET) },
  { word: "legend.missed", shapes: missedShapes([SWATCH_CELL]) },
];
