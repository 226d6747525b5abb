import type { Frame, Setup, State } from "#layers/16236";
import { tilesOn } from "../../scene/cells";
import { between, type Point, samePoint, shifted, toPoint } from "../../scene/geometry";
import { FISH, HOLLOW_FISH, SHARK, SPINY_FISH } from "../../scene/looks";
import type { Scene, Shape, Token } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";

type Fish = State["fish"][number];
type Measured = State["reached"][number];
type Part = [number, number];

/** A search spreads, then rings the nearest fish, then chooses one. */
const SPREAD_ENDS = 0.6;
const RINGED: Part = [0.6, 0.72];
const CHOSEN: Part = [0.82, 0.95];

const SWUM: Part = [0, 0.9];
const SWALLOWED: Part = [0.7, 0.9];
const AT_ONCE: Part = [0, 0.1];

const FISH_LOOKS = {
  smaller: { look: FISH, color: "strongGreen" },
  equal: { look: HOLLOW_FISH, color: "brown" },
  larger: { look: SPINY_FISH, color: "wall" },
} as const;
const TOP_LEFT: Point = { row: -0.33, col: -0.31 };
const TOP_RIGHT: Point = { row: -0.38, col: 0.38 };

export function isTarget({ path }: State, at: Point): boolean {
  return path.slice(-1).some((cell) => samePoint(toPoint(cell), at));
}

function fishShape({ cell, size, kind }: Fish): Shape {
  return {
    kind: "token",
    id: `fish ${cell}`,
    ...FISH_LOOKS[kind],
    at: toPoint(cell),
    text: String(size),
    size: 0.62 + 0.04 * size,
    during: SWALLOWED,
  };
}

const sharkShape = (at: Point, size: number): Token => ({
  kind: "token",
  id: "shark",
  look: SHARK,
  at,
  text: String(size),
  size: Math.min(0.9 + 0.025 * size, 1.08),
  during: SWUM,
});

function spreadShapes(
  { reached, blocking }: Pick<State, "reached" | "blocking">,
  furthest: number,
): Shape[] {
  const wave = SPREAD_ENDS / (furthest + 1);
  const mark = (
    { cell, distance }: Measured,
    text: string,
    tint: ColorName,
    ink: ColorName,
  ): Shape[] => {
    const during: Part = [distance * wave, (distance + 1) * wave];
    const [at, corner] = [toPoint(cell), shifted(toPoint(cell), TOP_LEFT)];
    return [
      { kind: "tile", id: `tint ${cell}`, at, color: tint, strength: 0.24, during },
      {
        kind: "label",
        id: `mark ${cell}`,
        at: corner,
        text,
        size: 0.24,
        color: ink,
        bold: true,
        during,
      },
    ];
  };
  return [
    ...reached.flatMap((each) => mark(each, String(each.distance || ""), "sky", "muted")),
    ...blocking.flatMap((each) => mark(each, "✕", "red", "red")),
  ];
}

function choiceShapes({ nearest, path }: Pick<State, "nearest" | "path">): Shape[] {
  const chosen = nearest.length > 0 ? path.slice(-1) : [];
  const ticks = nearest.length > 1 ? chosen : [];
  return [
    ...tilesOn(nearest, "nearest", {
      color: "amber",
      strength: 0.3,
      outline: "dashed",
      during: RINGED,
    }),
    ...tilesOn(chosen, "chosen", {
      color: "amber",
      strength: 0.4,
      outline: "solid",
      during: CHOSEN,
    }),
    ...ticks.map((cell): Shape => {
      const at = shifted(toPoint(cell), TOP_RIGHT);
      return {
        kind: "badge",
        id: "choice",
        at,
        text: "✓",
        color: "ink",
        small: true,
        during: CHOSEN,
      };
    }),
  ];
}

/** It stops short of the last cell, where a fish or the shark would hide its head. */
function pathShapes(path: Point[], during: Part): Shape[] {
  const [last, target] = path.slice(-2);
  if (!last || !target) {
    return [];
  }
  const points = [...path.slice(0, -1), between(last, target, 0.54)];
  return [{ kind: "arrow", id: "path", points, color: "blue", during }];
}

export function scene({ side }: Setup, { state, event }: Frame): Scene {
  const at = toPoint(state.position);
  const path = state.path.map(toPoint);
  const swims = event.id === "ate" || event.id === "grew";
  const furthest = Math.max(
    0,
    ...[...state.reached, ...state.blocking].map(({ distance }) => distance),
  );
  return {
    grid: { rows: side, cols: side, first: 1, numbered: true },
    shapes: [
      ...spreadShapes(state, furthest),
      ...choiceShapes(state),
      ...pathShapes(path, swims ? AT_ONCE : CHOSEN),
      ...state.fish.map(fishShape),
      { ...sharkShape(at, state.size), ...(swims && { legs: [path] }) },
    ],
    focus: at,
    seconds: Math.min(swims ? 0.4 + 0.15 * path.length : 0.9 + 0.15 * furthest, 2.5),
  };
}

const HERE = [{ cell: SWATCH_CELL, distance: 2 }];

/** A mark in the corner of a cell is too small to read on a swatch. */
const enlarged = (shape: Shape): Shape =>
  shape.kind === "label" ? { ...shape, at: SWATCH, size: 0.45 } : shape;

export const legend: LegendEntry[] = [
  { word: "legend.shark", shapes: [sharkShape(SWATCH, 4)] },
  { word: "legend.smaller", shapes: [fishShape({ cell: SWATCH_CELL, size: 3, kind: "smaller" })] },
  { word: "legend.equal", shapes: [fishShape({ cell: SWATCH_CELL, size: 4, kind: "equal" })] },
  { word: "legend.larger", shapes: [fishShape({ cell: SWATCH_CELL, size: 5, kind: "larger" })] },
  {
    word: "legend.distance",
    shapes: spreadShapes({ reached: HERE, blocking: [] }, 2).map(enlarged),
  },
  {
    word: "legend.blocked",
    shapes: spreadShapes({ reached: [], blocking: HERE }, 2).map(enlarged),
  },
  { word: "legend.nearest", shapes: choiceShapes({ nearest: [SWATCH_CELL], path: [] }) },
  { word: "cell.chosen", shapes: choiceShapes({ nearest: [SWATCH_CELL], path: [SWATCH_CELL] }) },
];
