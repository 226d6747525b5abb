import type { Frame, Setup, State } from "#layers/13460";
import { wallsOn } from "../../scene/cells";
import {
  type CellPair,
  HEADINGS,
  type Point,
  samePoint,
  shifted,
  toPoint,
} from "../../scene/geometry";
import { HOLE, MARBLE } from "../../scene/looks";
import type { Scene, Shape, Token } from "../../scene/shapes";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";
import { tiltBadge, tiltShapes } from "../tilt";

export type Verdict = State["tries"][number]["verdict"];

const LOOKS = { red: { color: "red", text: "R" }, blue: { color: "blue", text: "B" } } as const;
const MARBLES = ["blue", "red"] as const;

type Marble = (typeof MARBLES)[number];

const marbleShape = (name: Marble, at: Point): Token => ({
  ...LOOKS[name],
  kind: "token",
  id: name,
  look: MARBLE,
  at,
});

const holeShape = (at: Point): Shape => ({ kind: "token", id: "hole", look: HOLE, at });

function rollShape(id: string, name: Marble, points: Point[], verdict: Verdict): Shape {
  const dashed = verdict === "blue_drops";
  const color = dashed ? "muted" : LOOKS[name].color;
  return { kind: "arrow", id, points, color, dashed, during: [0.2, 0.5] };
}

/** In the search a marble jumps from one position to another, so it has a new id at each step. */
function marbleShapes(hole: CellPair, { state, step }: Frame): Shape[] {
  const isPlaying = state.tiltsPlayed > 0;
  return MARBLES.map((name): Shape => {
    const at = toPoint(state[name]);
    // The first tilt goes back to the start, from wherever the search ended.
    const isFirst = state.tiltsPlayed === 1;
    return {
      ...marbleShape(name, at),
      id: `${name} ${isPlaying ? step - state.tiltsPlayed : step}`,
      size: samePoint(at, toPoint(hole)) ? 0.55 : 1,
      legs: isFirst
        ? [
            [toPoint(state[`${name}From`]), toPoint(state[`${name}From`])],
            [toPoint(state[`${name}From`]), at],
          ]
        : undefined,
      during: isPlaying ? undefined : [0, 0.3],
    };
  });
}

/** Where each tilt that is not a waste would take the marbles. */
function tryShapes({ state, step }: Frame): Shape[] {
  const worthwhile = state.tries.filter(
    ({ verdict }) => verdict !== "seen" && verdict !== "untried",
  );
  return worthwhile.flatMap((tried) =>
    MARBLES.flatMap((name): Shape[] => {
      const [from, to] = [toPoint(state[name]), toPoint(tried[name])];
      const heading = HEADINGS[tried.way];
      // Side by side, since the two may roll along one line.
      const aside = { row: heading.col, col: heading.row };
      const points = [shifted(from, heading, 0.45), to].map((point) =>
        shifted(point, aside, name === "red" ? -0.14 : 0.14),
      );
      const id = `try ${step} ${tried.way} ${name}`;
      return samePoint(from, to) ? [] : [rollShape(id, name, points, tried.verdict)];
    }),
  );
}

export function scene({ rows, cols, hole, walls }: Setup, frame: Frame): Scene {
  const { state, event } = frame;
  const way = state.tiltsPlayed > 0 ? state.ways.at(-1) : undefined;
  const grid = { rows, cols, first: 1, numbered: true };
  return {
    grid,
    shapes: [
      wallsOn(walls, grid),
      holeShape(toPoint(hole)),
      ...tryShapes(frame),
      ...marbleShapes(hole, frame),
      ...(way ? tiltShapes(grid, way, state.tiltsPlayed) : []),
    ],
    focus: toPoint(state.red),
    seconds: way
      ? state.tiltsPlayed === 1
        ? 1.8
        : 0.9
      : event.id === "searched_in_vain"
        ? 0.3
        : 0.8,
  };
}

const ACROSS = [
  { row: 1, col: 0.65 },
  { row: 1, col: 1.35 },
];

export const legend: LegendEntry[] = [
  { word: "cell.red", shapes: [marbleShape("red", SWATCH)] },
  { word: "cell.blue", shapes: [marbleShape("blue", SWATCH)] },
  { word: "cell.hole", shapes: [holeShape(SWATCH)] },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
  { word: "legend.tried", shapes: [rollShape("roll", "red", ACROSS, "queued")] },
  { word: "legend.fails", shapes: [rollShape("roll", "blue", ACROSS, "blue_drops")] },
  { word: "legend.tilt", shapes: [tiltBadge(SWATCH, "east", 1)] },
];
