import type { Page, State } from "#layers/23290";
import { tilesOn } from "../../scene/cells";
import { angleOf, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { MARBLE, SHARK } from "../../scene/looks";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape, Token } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { copyPiece, fishPiece, placeInRing, schoolPieces } from "./fish";
import { CROSS, MOVE, RIVAL_MOVE, SMELL } from "./looks";

type Path = State["paths"][number];

const GRID: Grid = { rows: 4, cols: 4, first: 1, numbered: true };
const TOP_RIGHT: Point = { row: -0.39, col: 0.39 };
const SECONDS: Record<string, number> = { none_turned: 0.4, ate: 1.8, went_hungry: 1.2 };

const pointsOf = ({ start, steps }: Path): Point[] =>
  [start, ...steps.map(({ cell }) => cell)].map(toPoint);

const sharkShape = (at: Point, size: number): Token => ({
  kind: "token",
  id: "shark",
  look: SHARK,
  at,
  size,
});

/** An arrow for each move. It keeps to its right, clear of the way back. */
function pathPieces(path: Path, isChosen: boolean): Piece[] {
  return path.steps.map(({ way, cell }, step) => {
    const heading = HEADINGS[way];
    // The third move can repeat the first, and then runs beside it.
    const repeats = step === 2 && `${cell}` === `${path.steps[0]?.cell}`;
    const aside = (isChosen ? 0.08 : 0.18) + (repeats ? 0.2 : 0);
    const middle = shifted(toPoint(cell), heading, -0.5);
    const start = 0.15 * step + (isChosen ? 0 : 0.5);
    return {
      look: isChosen ? MOVE : RIVAL_MOVE,
      at: shifted(middle, { row: heading.col, col: -heading.row }, aside),
      size: isChosen ? 0.9 : 0.8,
      angle: angleOf(heading),
      color: isChosen ? "blue" : "muted",
      from: { alpha: 0 },
      during: [start, start + 0.2],
    };
  });
}

const atRest = (piece: Piece): Piece => ({ ...piece, from: undefined });

/** The smell, and its number in a corner. */
function smellPieces(at: Point, left: number, before: number): Piece[] {
  const strength = (rounds: number) => Math.min(1, 0.5 * rounds);
  const during: Piece["during"] = left > before ? [0.7, 1] : [0, 1];
  return [
    {
      look: SMELL,
      at,
      color: "brown",
      alpha: strength(left),
      from: { alpha: strength(before) },
      during,
    },
    {
      look: MARBLE,
      at: shifted(at, TOP_RIGHT),
      size: 0.28,
      color: "brown",
      text: String(left),
      alpha: Math.sign(left),
      from: { alpha: Math.sign(before), text: String(before || left) },
      during,
    },
  ];
}

const crossPiece = (at: Point, size: number): Piece => ({ look: CROSS, at, size, color: "red" });

function refusedPieces({ refused }: State): Piece[] {
  return refused.map(({ cell, heading }, tried) => ({
    ...crossPiece(placeInRing(cell, heading, 1.85), 0.26),
    from: { alpha: 0 },
    during: [tried / refused.length, (tried + 0.5) / refused.length],
  }));
}

export const scene: Page["scene"] = (_, frame, context) => {
  const { state, event } = frame;
  const smelt = context?.stateBefore()?.smell ?? state.smell;
  const smells = state.smell.flatMap((line, row) =>
    line.flatMap((left, col) => {
      const before = smelt[row]?.[col] ?? 0;
      return left || before ? smellPieces({ row: row + 1, col: col + 1 }, left, before) : [];
    }),
  );
  const [path, rival] = state.paths;
  const hunts = event.id === "ate" || event.id === "went_hungry";
  const points = path && hunts ? pointsOf(path) : [];
  const legs = points.slice(1).map((to, step) => [points[step] as Point, to]);
  const moves = path ? pathPieces(path, true) : [];
  const rivalMoves = rival ? pathPieces(rival, false) : [];
  const entered = path && !hunts ? path.steps.map(({ cell }) => cell) : [];
  const told = state.refused[0]?.cell;
  return {
    grid: GRID,
    shapes: [
      ...entered.map(
        (cell, step): Shape => ({
          kind: "tile",
          id: `entered ${step}`,
          at: toPoint(cell),
          color: "sky",
          strength: 0.15,
          during: [0, 0.4],
        }),
      ),
      ...tilesOn(told ? [told] : [], "told", {
        color: "sky",
        strength: 0.12,
        outline: "solid",
        during: [0, 0.15],
      }),
      piecesOn(
        GRID,
        "smells",
        smells.filter(({ look }) => look === SMELL),
      ),
      piecesOn(GRID, "paths", hunts ? moves.map(atRest) : [...rivalMoves, ...moves]),
      piecesOn(GRID, "fish", schoolPieces(frame)),
      piecesOn(GRID, "signs", [
        ...smells.filter(({ look }) => look !== SMELL),
        ...refusedPieces(state),
      ]),
      { ...sharkShape(toPoint(state.shark), 0.52), ...(hunts && { legs }) },
    ],
    focus: toPoint(told ?? state.shark),
    seconds: SECONDS[event.id] ?? 1.1,
  };
};

const onSwatch = (...pieces: Piece[]): Shape[] => [
  piecesOn({ rows: 1, cols: 1, first: 1 }, "swatch", pieces),
];
const enlarged = (piece: Piece): Piece => ({ ...piece, at: SWATCH, size: 0.85 });
const THREE = { cell: SWATCH_CELL, heading: "east", count: 3 } as const;

const arrowSwatch = (isChosen: boolean): Shape[] =>
  onSwatch(
    ...pathPieces({ start: [1, 0], steps: [{ way: "east", cell: SWATCH_CELL }] }, isChosen).map(
      enlarged,
    ),
  );

export const legend: Page["legend"] = [
  { word: "legend.shark", shapes: [sharkShape(SWATCH, 0.9)] },
  { word: "legend.fish", shapes: onSwatch(enlarged(fishPiece(THREE))) },
  { word: "legend.copy", shapes: onSwatch(enlarged(copyPiece(THREE))) },
  {
    word: "legend.smell",
    shapes: onSwatch(
      ...smellPieces(SWATCH, 2, 2).map((piece) =>
        piece.text ? { ...piece, at: shifted(SWATCH, TOP_RIGHT, 0.5), size: 0.65 } : piece,
      ),
    ),
  },
  { word: "legend.refused", shapes: onSwatch(crossPiece(SWATCH, 0.9)) },
  { word: "legend.path", shapes: arrowSwatch(true) },
  { word: "legend.rival", shapes: arrowSwatch(false) },
];
