import type { Frame, Page, Setup, State } from "#layers/17822";
import { drawing } from "../../scene/drawing";
import { type Point, shifted, toPoint } from "../../scene/geometry";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, TokenLook } from "../../scene/shapes";
import { SWATCH } from "../lesson";
import {
  FALLING,
  GAP,
  type Link,
  MARKED,
  NUMBER,
  paintHub,
  paintLinks,
  paintRings,
  RISING,
  TURNING,
} from "./drawings";
import { layoutOf, pointOn, type Rings } from "./layout";

/** Of a number, in widths of a ring. */
const SIZE = 0.92;

export const TURN_SIGNS = { clockwise: "↻", anticlockwise: "↺" };

function meanText({ total, divisor }: NonNullable<State["mean"]>): string {
  const hundredths = Math.floor((100 * total) / divisor);
  return `${hundredths / 100}${(100 * total) % divisor ? "…" : ""}`;
}

/** Equal numbers share a colour, which helps to find them. */
const shown = (number: number, greatest: number) => ({
  text: String(number),
  color: (0.75 * (number - 1)) / greatest,
});

function piecesAt(setup: Setup, { state, event }: Frame, cell: Point): Piece[] {
  const { rings } = layoutOf(setup);
  const number = state.numbers[cell.row]?.[cell.col] ?? 0;
  const change = state.changes[cell.row]?.[cell.col] ?? 0;
  const spun = state.spun[cell.row] ?? 0;
  const [at, size] = [pointOn(rings, cell), SIZE * rings.unit];
  const piece: Piece = number
    ? { look: NUMBER, at, size, ...shown(number, setup.greatest) }
    : { look: GAP, at, size: 0.7 * size, color: "line" };
  if (spun) {
    const from = { at: pointOn(rings, { ...cell, col: cell.col - spun }) };
    const swing = { about: rings.centre, by: (2 * Math.PI * spun) / rings.cols };
    return [{ ...piece, from, swing, during: TURNING }];
  }
  if (!change) {
    return [piece];
  }
  if (state.links.length > 0) {
    return [{ ...piece, look: MARKED, from: { size: 0.8 * size }, during: [0, 0.6] }];
  }
  const before = shown(number - change, setup.greatest);
  if (event.id === "erased") {
    return [piece, { look: MARKED, at, ...before, size: 0, from: { size } }];
  }
  const pointing = { ...piece, look: change > 0 ? RISING : FALLING };
  if (event.id === "averaged" || event.id === "averaged_whole") {
    return [{ ...pointing, from: { size: 0.8 * size }, during: [0, 0.4] }];
  }
  // The old number rolls away in the direction of its change.
  const away = shifted(at, { row: -change, col: 0 }, 0.45 * size);
  return [
    { ...piece, from: { size: 0 }, during: [0.1, 0.6] },
    { ...pointing, ...before, at: away, alpha: 0, from: { at, alpha: 1 }, during: [0.15, 0.75] },
  ];
}

function hubWords(
  { commands }: Setup,
  { command, spun, mean }: State,
  meanWord = "",
): [string, string] {
  const turn = spun.length > 0 && commands[command - 1];
  if (turn) {
    return [TURN_SIGNS[turn.way], String(turn.places)];
  }
  return mean ? [meanWord, meanText(mean)] : ["", ""];
}

export const scene: Page["scene"] = (setup, frame, context) => {
  const { state } = frame;
  const words = hubWords(setup, state, context?.say?.("state.mean"));
  const { grid, rings, side } = layoutOf(setup);
  const { centre } = rings;
  const links = state.links.map(
    ({ from, next }): Link => ({ from: shifted(toPoint(from), { row: -1, col: -1 }), next }),
  );
  const pieces = state.numbers.flatMap((numbers, row) =>
    numbers.flatMap((_, col) => piecesAt(setup, frame, { row, col })),
  );
  const turning = Math.max(0, state.spun.findIndex(Boolean));
  const focus = pointOn(rings, links[0]?.from ?? { row: turning, col: 0 });
  return {
    grid,
    shapes: [
      drawing("rings", paintRings, centre, side / 2 + 1, { rings, spun: state.spun }),
      drawing("links", paintLinks, centre, side / 2, { rings, links }),
      { ...piecesOn(grid, "numbers", pieces), at: centre, reach: side / 2 },
      drawing("hub", paintHub, centre, rings.unit * (rings.inner - 0.5), words),
    ],
    focus: { row: Math.round(focus.row), col: Math.round(focus.col) },
    seconds: state.spun.length > 0 ? 1.6 : 1.1,
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: SWATCH.row };

const sample = (look: TokenLook, number: number, cols = [SWATCH.col], size = 0.85) =>
  piecesOn(
    ONE_CELL,
    "numbers",
    cols.map((col) => ({
      look,
      at: { ...SWATCH, col },
      size,
      ...(number > 0 && shown(number, 9)),
    })),
  );

const SMALL_RING: Rings = { rows: 1, cols: 4, centre: SWATCH, unit: 0.35, inner: 1 };

/** So large that the arc between its first two places is level. */
const FLAT_RING: Rings = { rows: 1, cols: 628, centre: { row: 101, col: 1 }, unit: 1, inner: 100 };
const FIRST_PAIR: Link = { from: { row: 0, col: 0 }, next: "place" };

export const legend: Page["legend"] = [
  { word: "legend.number", shapes: [sample(NUMBER, 4)] },
  { word: "legend.gap", shapes: [sample(GAP, 0)] },
  {
    word: "legend.turning",
    shapes: [drawing("rings", paintRings, SWATCH, 0.55, { rings: SMALL_RING, spun: [1] })],
  },
  {
    word: "legend.equal",
    cols: 2,
    shapes: [
      drawing("links", paintLinks, SWATCH, 2, { rings: FLAT_RING, links: [FIRST_PAIR] }),
      sample(MARKED, 5, [1, 2], 0.75),
    ],
  },
  { word: "legend.above", shapes: [sample(FALLING, 8)] },
  { word: "legend.below", shapes: [sample(RISING, 2)] },
  { word: "legend.hub", shapes: [drawing("hub", paintHub, SWATCH, 0.6, ["↻", "2"])] },
];
