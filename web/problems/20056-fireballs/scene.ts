import type { Page, State } from "#layers/20056";
import { tilesOn } from "../../scene/cells";
import { flightsOn } from "../../scene/flights";
import { type CellPair, toPoint } from "../../scene/geometry";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { type LegendEntry, type Say, SWATCH, SWATCH_CELL } from "../lesson";
import {
  type Ball,
  ballPiece,
  blazePiece,
  type Crowd,
  colorOf,
  firePieces,
  loneSpot,
  originOf,
  placeBalls,
  smokePiece,
  tagPiece,
  tagPieces,
} from "./pieces";

/** On a larger board the tags are too small to read. */
const LARGEST_TAGGED_SIDE = 14;

/** With more crowds than this, outlines would hide the board. */
const MOST_OUTLINED = 60;

const MOST_CODES = 5;

const SECONDS: Record<State["phase"], number> = {
  start: 1,
  fly: 1.6,
  merge: 1.2,
  split: 1.4,
  end: 0.6,
};

const gridOf = (rows: number, cols: number): Grid => ({ rows, cols, first: 1, numbered: true });

const crowdTiles = (cells: CellPair[], during?: [number, number]): Shape[] =>
  tilesOn(cells, "crowd", { color: "amber", strength: 0.15, outline: "solid", during });

const toldMarker = ({ cell }: Crowd): Shape => ({
  kind: "marker",
  id: "told",
  at: toPoint(cell),
  color: "ink",
  dashed: true,
  during: [0, 0.2],
});

/** What decides the split of the crowd that the sentence tells of. */
function badgeOf({ cell, sums, parts }: Crowd, balls: Ball[], size: number, say?: Say): Shape[] {
  if (!sums) {
    return [];
  }
  const [row, col] = cell;
  const margin = 1 + size / 9;
  const at = {
    row: row + (row > size / 2 ? -1 : 1) * Math.max(0.72, size / 25),
    col: Math.max(margin, Math.min(col, size + 1 - margin)),
  };
  const badge = { kind: "badge", at, color: "ink", during: [0.3, 0.6] } satisfies Partial<Shape>;
  if (parts) {
    return [{ ...badge, id: "share", text: `⌊${sums.mass}/5⌋`, tail: String(parts.mass) }];
  }
  const codes = balls.flatMap(({ cell: [r, c], code }) => (r === row && c === col ? code : []));
  const text = `d=${codes.slice(0, MOST_CODES).join()}${codes.length > MOST_CODES ? "…" : ""}`;
  return [{ ...badge, id: "parity", text, tail: say?.(`board.${sums.parity}`) }];
}

export const scene: Page["scene"] = ({ size }, { state }, context) => {
  const { phase, balls, crowds } = state;
  const grid = gridOf(size, size);
  const placed = placeBalls(state, size);
  const told = crowds[state.told];
  const flights = (phase === "fly" ? balls : []).map(
    (ball) => ({ from: originOf(ball), to: toPoint(ball.cell), color: colorOf(ball) }) as const,
  );
  const outlined = crowds.length > MOST_OUTLINED ? [] : crowds.map(({ cell }) => cell);
  const isToldApart = crowds.length > 1 && phase !== "fly";
  const smoke = crowds.flatMap(({ cell, parts }) =>
    parts?.vanish ? smokePiece(toPoint(cell)) : [],
  );
  const tags = size > LARGEST_TAGGED_SIDE ? [] : tagPieces(placed, state);
  const edges = phase === "fly" ? "joined" : undefined;
  const shapes: Shape[] = [
    ...crowdTiles(outlined, phase === "fly" ? [0.7, 1] : [0, 0.2]),
    flightsOn(grid, flights),
    ...(smoke.length > 0 ? [piecesOn(grid, "smoke", smoke)] : []),
    piecesOn(grid, "fire", [...firePieces(placed, state), ...tags], edges),
    ...(told && isToldApart ? [toldMarker(told)] : []),
    ...(told ? badgeOf(told, balls, size, context?.say) : []),
  ];
  const seconds = balls.length + crowds.length > 0 ? SECONDS[phase] : 0.3;
  return { grid, shapes, focus: toPoint((told ?? balls[0])?.cell ?? [1, 1]), seconds };
};

const entry = (word: string, piece: Piece): LegendEntry => ({
  word: `legend.${word}`,
  shapes: [piecesOn(gridOf(1, 1), word, [piece])],
});

const sample = (code: number, way: Ball["way"]): Piece =>
  ballPiece({ cell: SWATCH_CELL, mass: 8, speed: 2, code, way, flown: 0 }, loneSpot(SWATCH));

export const legend: Page["legend"] = [
  entry("even", sample(2, "east")),
  entry("odd", sample(1, "northeast")),
  entry("tag", { ...tagPiece(SWATCH, "→2"), size: 1 }),
  {
    word: "legend.flight",
    cols: 2,
    shapes: [flightsOn(gridOf(1, 2), [{ from: SWATCH, to: { row: 1, col: 2.3 }, color: "red" }])],
  },
  { word: "legend.crowd", shapes: crowdTiles([SWATCH_CELL]) },
  entry("merged", blazePiece(SWATCH, 17)),
  entry("smoke", smokePiece(SWATCH)),
];
