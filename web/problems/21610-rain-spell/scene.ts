import type { Page, Setup, State } from "#layers/21610";
import { type Flight, flightsOn } from "../../scene/flights";
import { type Point, shifted, toPoint } from "../../scene/geometry";
import { BEARINGS, type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH } from "../lesson";
import { CLOUD, CROSS, DROP } from "./looks";
import { BARRED, WET, waterOn } from "./paint-water";

type Copy = NonNullable<State["copy"]>;

const CLOUD_SIZE = 0.72;

/** A cloud hangs above its cell's number. */
const ALOFT = { row: -0.26, col: 0 };

/** With more wet cells than this, single drops could not be followed. */
const MOST_WITH_DROPS = 150;

const SECONDS: Record<State["phase"], number> = {
  start: 1,
  drift: 1.5,
  rain: 1.1,
  copy: 1.5,
  rise: 1.3,
  end: 0.6,
};

const gridOf = (rows: number, cols: number): Grid => ({ rows, cols, first: 1, numbered: true });

const cloudOver = (cell: Point): Piece => ({
  look: CLOUD,
  at: shifted(cell, ALOFT),
  size: CLOUD_SIZE,
  color: "wall",
});

const dropAt = (at: Point, size: number): Piece => ({ look: DROP, at, size, color: "blue" });

const crossAt = (at: Point, size: number): Piece => ({ look: CROSS, at, size, color: "red" });

/** From each cloud's old place, which is outside the board if it crossed an edge. */
function driftsOf({ commands }: Setup, { phase, command, cells }: State): Flight[] {
  const present = phase === "drift" && commands[command - 1];
  return present
    ? cells
        .map((cell) => shifted(toPoint(cell), ALOFT))
        .map((to) => ({
          from: shifted(to, BEARINGS[present.way], -present.shown),
          to,
          color: "muted",
        }))
    : [];
}

function cloudPieces({ phase, cells }: State, drifts: Flight[]): Piece[] {
  const clouds = phase === "copy" ? [] : cells.map(toPoint).map(cloudOver);
  return clouds.map((cloud, index): Piece => {
    if (phase === "rain") {
      return { ...cloud, alpha: 0, from: { alpha: 1 }, during: [0.4, 0.9] };
    }
    if (phase === "rise") {
      const at = shifted(cloud.at, BEARINGS.south, 0.55);
      return { ...cloud, from: { at, size: 0.1, alpha: 0 }, during: [0.15, 0.9] };
    }
    const drift = drifts[index];
    return drift ? { ...cloud, from: { at: drift.from } } : cloud;
  });
}

const rainOn = (cell: Point): Piece[] =>
  [-0.22, 0.22, 0].map((col, order) => ({
    ...dropAt(shifted(cell, { row: 0.36, col }), 0.26),
    alpha: 0,
    falls: true,
    from: { at: shifted(cell, { row: -0.22, col }), alpha: 1 },
    during: [0.1 * order, 0.6 + 0.1 * order],
  }));

/** Bit i of `counted` stands for the diagonal at place i of `diagonals`. */
const copiesTo = (cell: Point, counted: number, { diagonals }: Copy): Piece[] =>
  diagonals
    .filter((_, bit) => counted & (1 << bit))
    .map(({ way }) => ({
      ...dropAt(cell, 0.26),
      alpha: 0,
      falls: true,
      from: { at: shifted(cell, BEARINGS[way]), size: 0.36, alpha: 1 },
      during: [0, 0.8],
    }));

function dropPieces({ phase, cells, copy }: State): Piece[] {
  if (cells.length > MOST_WITH_DROPS) {
    return [];
  }
  if (copy) {
    return cells.flatMap((cell, index) => copiesTo(toPoint(cell), copy.counted[index] ?? 0, copy));
  }
  return phase === "rain" ? cells.map(toPoint).flatMap(rainOn) : [];
}

const countedArrow = (id: string, points: Point[]): Shape => ({
  kind: "arrow",
  id,
  points,
  color: "blue",
  edged: true,
  during: [0, 0.2],
});

/** Which diagonals count for the cell that the sentence tells of. */
function verdictShapes(grid: Grid, { told, diagonals }: Copy): Shape[] {
  const cell = toPoint(told);
  const arrows: Shape[] = [];
  const crosses: Piece[] = [];
  for (const { way, verdict } of diagonals) {
    const towards = (cells: number) => shifted(cell, BEARINGS[way], cells);
    if (verdict === "counted") {
      arrows.push(countedArrow(way, [towards(0.76), towards(0.38)]));
    } else {
      crosses.push(crossAt(towards(0.6), 0.26));
    }
  }
  return [
    {
      kind: "tile",
      id: "told",
      at: cell,
      color: "amber",
      strength: 0.15,
      outline: "solid",
      during: [0, 0.2],
    },
    { ...piecesOn(grid, "crosses", crosses), during: [0, 0.2] },
    ...arrows,
  ];
}

export const scene: Page["scene"] = (setup, { state }) => {
  const { phase, water, changes, wet, cells, copy } = state;
  const grid = gridOf(setup.size, setup.size);
  const drifts = driftsOf(setup, state);
  const sky = [...dropPieces(state), ...cloudPieces(state, drifts)];
  const shapes = [
    waterOn(grid, { water, changes, wet, isRaining: phase === "rain" }),
    flightsOn(grid, drifts),
    piecesOn(grid, "sky", sky, phase === "drift" ? "joined" : undefined),
    ...(copy ? verdictShapes(grid, copy) : []),
  ];
  const focus = toPoint(copy?.told ?? cells[0] ?? [setup.size, 1]);
  return { grid, shapes, focus, seconds: cells.length > 0 ? SECONDS[phase] : 0.7 };
};

const ONE_CELL = gridOf(1, 1);

const pieceEntry = (word: string, piece: Piece): LegendEntry => ({
  word,
  shapes: [piecesOn(ONE_CELL, word, [piece])],
});

const tankEntry = (word: string, amount: number, wet: number): LegendEntry => ({
  word,
  shapes: [waterOn(ONE_CELL, { water: [[amount]], changes: [[0]], wet: [[wet]] })],
});

export const legend: Page["legend"] = [
  tankEntry("legend.water", 5, 0),
  pieceEntry("legend.cloud", { ...cloudOver(SWATCH), at: SWATCH }),
  tankEntry("legend.wet", 1, WET),
  tankEntry("legend.barred", 2, BARRED),
  pieceEntry("legend.drop", dropAt(SWATCH, 0.5)),
  {
    word: "legend.flight",
    shapes: [
      flightsOn(ONE_CELL, [
        { from: { row: 1, col: 0.7 }, to: { row: 1, col: 1.4 }, color: "muted" },
      ]),
    ],
  },
  {
    word: "legend.counted",
    shapes: [
      countedArrow("counted", [
        { row: 0.7, col: 0.7 },
        { row: 1.3, col: 1.3 },
      ]),
    ],
  },
  pieceEntry("legend.refused", crossAt(SWATCH, 0.6)),
];
