import type { Frame, Setup, State } from "#layers/16928";
import { between, type Point, shifted, windingPath } from "../../scene/geometry";
import { PAWN } from "../../scene/looks";
import type { Badge, Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH } from "../lesson";
import { placeOf, SIDE } from "./layout";
import { LADDER, SNAKE } from "./paint-link";

type Move = State["route"][number];

const CELL_NUMBERS: Shape[] = Array.from({ length: SIDE * SIDE }, (_, index) => ({
  kind: "label",
  id: `number ${index + 1}`,
  at: shifted(placeOf(index + 1), { row: -0.29, col: index < 99 ? -0.26 : -0.2 }),
  text: String(index + 1),
  size: 0.26,
  color: "muted",
}));

function distanceLabel(cell: Point, distance: number): Shape {
  const at = shifted(cell, { row: 0.27, col: 0.29 });
  const [id, text] = [`distance ${cell.row},${cell.col}`, String(distance)];
  return { kind: "label", id, at, text, size: 0.32, color: "ink", bold: true };
}

const visitedShape = (at: Point, distance: number, isQueued: boolean): Shape => ({
  kind: "tile",
  id: `visited ${at.row},${at.col}`,
  at,
  color: "sky",
  // Alternate shades show the search spreading in waves, one for each roll.
  strength: distance % 2 ? 0.2 : 0.38,
  outline: isQueued ? "dashed" : undefined,
});

const searchingShape = (at: Point): Shape => ({
  kind: "tile",
  id: `searching ${at.row},${at.col}`,
  at,
  color: "amber",
  strength: 0.55,
  outline: "solid",
  during: [0, 0.4],
});

const tryShape = (id: string, at: Point, roll: number, isNew: boolean): Badge => ({
  kind: "badge",
  id,
  at,
  text: `${roll}${isNew ? "✓" : "✕"}`,
  color: isNew ? "strongGreen" : "muted",
  small: true,
  during: [0.15, 0.4],
});

function searchShapes({ visited, queue, searching, tries = [] }: State): Shape[] {
  const shapes = visited.flatMap(({ cell, distance }): Shape[] => [
    visitedShape(placeOf(cell), distance, queue.includes(cell)),
    distanceLabel(placeOf(cell), distance),
  ]);
  for (const { roll, via, verdict } of tries.filter((each) => each.verdict !== "past_goal")) {
    const at = shifted(placeOf(via), { row: 0.27, col: -0.2 });
    shapes.push(tryShape(`try ${searching} ${roll}`, at, roll, verdict === "queued"));
  }
  return searching ? [...shapes, searchingShape(placeOf(searching))] : shapes;
}

function walkOf({ from, roll }: Move): Point[] {
  return Array.from({ length: roll + 1 }, (_, count) => placeOf(from + count));
}

function legsOf(move: Move): Point[][] {
  const [via, to] = [placeOf(move.via), placeOf(move.to)];
  if (move.via === move.to) {
    return [walkOf(move)];
  }
  return [walkOf(move), move.to > move.via ? [via, to] : windingPath(via, to)];
}

/** Stops short of both cells' centres, so that one roll's arrow stands clear of the next. */
function arrowOf(move: Move): Point[] {
  const walk = walkOf(move) as [Point, Point, ...Point[]];
  const [last, end] = walk.slice(-2) as [Point, Point];
  return [between(walk[0], walk[1], 0.2), ...walk.slice(1, -1), between(last, end, 0.8)];
}

function routeShapes({ route, rollsPlayed }: State): Shape[] {
  const during: [number, number] = [0.6, 1];
  return route.slice(0, rollsPlayed).flatMap((move, index): Shape[] => [
    { kind: "arrow", id: `roll ${index}`, points: arrowOf(move), color: "blue", during: [0, 0.4] },
    {
      kind: "tile",
      id: `stop ${index}`,
      at: placeOf(move.to),
      color: "blue",
      strength: 0.25,
      during,
    },
    { ...distanceLabel(placeOf(move.to), index + 1), during },
  ]);
}

export function scene({ jumps }: Setup, { state }: Frame): Scene {
  const move = state.route[state.rollsPlayed - 1];
  const links = jumps.map(
    ({ from, to }): Shape => ({
      kind: "link",
      id: `jump ${from}`,
      look: to > from ? LADDER : SNAKE,
      from: placeOf(from),
      to: placeOf(to),
      faint: move !== undefined && !state.route.some(({ via }) => via === from),
    }),
  );
  const added = state.tries?.filter(({ verdict }) => verdict === "queued").length ?? 0;
  const legs = move && legsOf(move);
  return {
    grid: { rows: SIDE, cols: SIDE, first: 0 },
    shapes: [
      ...CELL_NUMBERS,
      ...links,
      ...(move ? routeShapes(state) : searchShapes(state)),
      {
        kind: "token",
        id: "piece",
        look: PAWN,
        at: placeOf(move?.to ?? state.visited[0]?.cell ?? 1),
        legs,
      },
    ],
    focus: placeOf(move?.to ?? state.searching ?? 1),
    // Steps that find nothing are the many dull ones.
    seconds: legs ? 0.9 * legs.length : 0.15 + 0.07 * added,
  };
}

const LINK = {
  kind: "link",
  id: "jump",
  from: { row: 1.1, col: 0.85 },
  to: { row: 0.9, col: 2.35 },
} as const;

export const legend: LegendEntry[] = [
  { word: "mark.ladder", cols: 2, shapes: [{ ...LINK, look: LADDER }] },
  { word: "mark.snake", cols: 2, shapes: [{ ...LINK, look: SNAKE }] },
  { word: "cell.piece", shapes: [{ kind: "token", id: "piece", look: PAWN, at: SWATCH }] },
  { word: "legend.distance", shapes: [visitedShape(SWATCH, 2, false), distanceLabel(SWATCH, 2)] },
  { word: "cell.queued", shapes: [visitedShape(SWATCH, 2, true)] },
  { word: "legend.searching", shapes: [searchingShape(SWATCH)] },
  { word: "legend.new", shapes: [{ ...tryShape("try", SWATCH, 3, true), small: false }] },
  { word: "legend.seen", shapes: [{ ...tryShape("try", SWATCH, 3, false), small: false }] },
];
