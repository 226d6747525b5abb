import type { Page, Setup, State } from "#layers/17837";
import { tilesOn } from "../../scene/cells";
import { angleOf, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import {
  ARROW_OFFSET,
  BLUE_CELL,
  DISC,
  DISC_HEIGHT,
  DISC_MIDDLE,
  POINTER,
  RED_CELL,
} from "./looks";

type Stacked = State["pieces"][number];

const ROLE_COLORS = { resting: "ink", carried: "strongGreen", acting: "amber" } as const;

/** All in cells. A stack stands on the floor, and its discs shrink to fit the room above it. */
const FLOOR = 0.44;
const ROOM = 0.88;
const LARGEST_DISC = 0.7;
const LIFT = 0.14;

function cellsOn(grid: Grid, colours: Setup["colours"]): Shape {
  const cells = colours.flatMap((line, row) =>
    line.flatMap((colour, col): Piece[] => {
      const at = { row: row + 1, col: col + 1 };
      const looks: Piece[] = [
        { at, look: RED_CELL, color: "red" },
        { at, look: BLUE_CELL, color: "blue" },
      ];
      return colour > 0 ? looks.slice(colour - 1, colour) : [];
    }),
  );
  return piecesOn(grid, "colours", cells);
}

function poseIn({ cell, below, height, role, direction }: Stacked, isLifted: boolean) {
  const size = Math.min(LARGEST_DISC, ROOM / height / DISC_HEIGHT);
  const rise = (below + 0.5) * size * DISC_HEIGHT + (isLifted && role !== "resting" ? LIFT : 0);
  const at = shifted(toPoint(cell), { row: FLOOR - rise, col: -DISC_MIDDLE * size });
  const arrowAt = shifted(at, HEADINGS.east, ARROW_OFFSET * size);
  return { at, arrowAt, size, angle: angleOf(HEADINGS[direction]) };
}

/** Flipped discs swing half a turn about the middle of them all. */
function swingOf({ below, height }: Stacked, flipped: number, from: Point, size: number) {
  const aboveMiddle = height - (flipped + 1) / 2 - below;
  const about = shifted(from, HEADINGS.south, aboveMiddle * size * DISC_HEIGHT);
  return { about, by: Math.PI };
}

function discsOn(
  grid: Grid,
  state: Pick<State, "pieces" | "lifted" | "flipped">,
  before = state,
): Shape {
  const discsOf = (piece: Stacked, index: number): Piece[] => {
    const { at, arrowAt, size, angle } = poseIn(piece, state.lifted);
    const old = poseIn(before.pieces[index] ?? piece, before.lifted);
    const swings = piece.role !== "resting" && state.flipped > 0;
    const swingFrom = (from: Point) =>
      swings ? { swing: swingOf(piece, state.flipped, from, old.size) } : {};
    return [
      {
        look: DISC,
        at,
        size,
        color: ROLE_COLORS[piece.role],
        text: String(piece.id),
        from: { at: old.at, size: old.size },
        ...swingFrom(old.at),
      },
      {
        look: POINTER,
        at: arrowAt,
        size,
        angle,
        color: "paper",
        from: { at: old.arrowAt, size: old.size, angle: old.angle },
        ...swingFrom(old.arrowAt),
      },
    ];
  };
  const all = state.pieces.map((piece, index) => ({ piece, discs: discsOf(piece, index) }));
  // The load passes in front of the other pieces.
  all.sort((a, b) => Number(a.piece.role !== "resting") - Number(b.piece.role !== "resting"));
  return piecesOn(
    grid,
    "pieces",
    all.flatMap(({ discs }) => discs),
  );
}

const TARGET = { color: "amber", strength: 0.15, outline: "dashed" } as const;
const TOWER = { color: "green", strength: 0.35, outline: "solid" } as const;

function barAcross(middle: Point, way: Point): Shape {
  const points = [-0.36, 0.36].map((side) => shifted(middle, { row: way.col, col: way.row }, side));
  return { kind: "arrow", id: `bar ${middle.row},${middle.col}`, points, bar: true, color: "blue" };
}

/** One on each side of the actor's cell that it is known to be blocked on. */
function barsOf({ ahead }: State, from: Point, event: string): Shape[] {
  if (!ahead?.blocked) {
    return [];
  }
  const way = shifted(toPoint(ahead.target), from, -1);
  const reaches = event === "stayed" ? [0.5, -0.5] : [0.5];
  return reaches.map((reach) => barAcross(shifted(from, way, reach), way));
}

function secondsOf({ flipped, lifted }: State): number {
  return flipped > 0 ? 1.3 : lifted ? 0.55 : 0.7;
}

export const scene: Page["scene"] = ({ size, colours }, { state, event }, context) => {
  const grid = { rows: size, cols: size, first: 1, numbered: true };
  const actor = state.pieces.find(({ role }) => role === "acting");
  const focus = toPoint(actor?.cell ?? state.tower ?? state.pieces[0]?.cell ?? SWATCH_CELL);
  const targets = state.ahead && !state.ahead.blocked ? [state.ahead.target] : [];
  const badges = (state.tower ? [focus] : []).map((cell): Shape => {
    const at = shifted(cell, { row: -0.42, col: 0.42 });
    return { kind: "badge", id: "height", at, text: String(state.tallest), color: "strongGreen" };
  });
  return {
    grid,
    shapes: [
      ...tilesOn(targets, "target", TARGET),
      ...tilesOn(state.tower ? [state.tower] : [], "tower", TOWER),
      cellsOn(grid, colours),
      discsOn(grid, state, context?.stateBefore()),
      ...barsOf(state, focus, event.id),
      ...badges,
    ],
    focus,
    seconds: secondsOf(state),
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: 1 };

function sampleDisc(role: Stacked["role"], id: number): Shape {
  const piece: Stacked = { id, cell: SWATCH_CELL, direction: "east", below: 0, height: 1, role };
  return discsOn(ONE_CELL, { pieces: [piece], lifted: true, flipped: 0 });
}

export const legend: Page["legend"] = [
  { word: "legend.resting", shapes: [sampleDisc("resting", 1)] },
  { word: "legend.acting", shapes: [sampleDisc("acting", 2)] },
  { word: "legend.carried", shapes: [sampleDisc("carried", 3)] },
  { word: "legend.red", shapes: [cellsOn(ONE_CELL, [[1]])] },
  { word: "legend.blue", shapes: [cellsOn(ONE_CELL, [[2]])] },
  { word: "legend.target", shapes: tilesOn([SWATCH_CELL], "target", TARGET) },
  { word: "legend.blocked", shapes: [barAcross(SWATCH, HEADINGS.east)] },
  { word: "legend.tower", shapes: tilesOn([SWATCH_CELL], "tower", TOWER) },
];
