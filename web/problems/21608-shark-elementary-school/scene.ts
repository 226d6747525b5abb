import type { Frame, Page, Setup, State } from "#layers/21608";
import { tilesOn } from "../../scene/cells";
import { type CellPair, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Label, Shape, Token } from "../../scene/shapes";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { DESK, HEART, PUPIL } from "./looks";
import { NARROWED, type Options, paintOptions } from "./paint-options";

const PUPIL_SIZE = 0.72;
const LEFT: [number, number] = [0, 0.2];
const OUTLINED: [number, number] = [NARROWED, 1];

const pupilOn = (cell: Point, number: number, color: Piece["color"]): Piece => ({
  look: PUPIL,
  at: shifted(cell, HEADINGS.south, 0.03),
  size: PUPIL_SIZE,
  text: String(number),
  color,
});

/** A token and not a piece, since a small piece is drawn as a square. */
const heartOn = (id: string, at: Point, size: number): Token => ({
  kind: "token",
  id,
  look: HEART,
  at,
  size,
  color: "red",
});

const cellsOf = (side: number): Point[] =>
  Array.from({ length: side * side }, (_, index) => ({
    row: 1 + Math.floor(index / side),
    col: 1 + (index % side),
  }));

const desksOn = (cells: Point[]): Piece[] =>
  cells.map((at) => ({ look: DESK, at, color: "brown" }));

/** Where the pupil whose turn it is stands, above the room. It keeps its size as the room grows. */
function doorOf(side: number): { at: Point; size: number } {
  const size = Math.max(0.8, side / 11);
  return { at: { row: 0.5 - 0.36 * size - side / 13 - 0.14, col: 0.5 + 0.5 * size }, size };
}

const seatedPieces = (seated: State["seated"]): Piece[] =>
  seated.map(({ cell, number, isLiked }) =>
    pupilOn(toPoint(cell), number, isLiked ? "pink" : "blue"),
  );

const likedHearts = (seated: State["seated"]): Shape[] =>
  seated
    .filter(({ isLiked }) => isLiked)
    .map(({ cell }) =>
      heartOn(`liked ${cell}`, shifted(toPoint(cell), { row: -0.28, col: 0.3 }), 0.32),
    );

function presentPieces({ side, pupils }: Setup, { state, event }: Frame): Piece[] {
  const pupil = pupils[(state.turn ?? 0) - 1];
  if (!pupil) {
    return [];
  }
  const door = doorOf(side);
  const waiting: Piece = { ...pupilOn(door.at, pupil.number, "strongGreen"), ...door };
  const seat = state.seated.at(-1);
  if (event.id === "sat" && seat) {
    return [{ ...pupilOn(toPoint(seat.cell), pupil.number, "strongGreen"), from: door }];
  }
  const likes = pupil.likes.map((number, place) => ({
    ...pupilOn(door.at, number, "pink"),
    at: shifted(door.at, HEADINGS.east, door.size * (1.25 + 0.66 * place)),
    size: 0.72 * door.size,
  }));
  const beside = shifted(door.at, HEADINGS.east, 0.69 * door.size);
  const heart: Piece = { look: HEART, at: beside, size: 0.35 * door.size, color: "red" };
  const from = state.choice ? undefined : { alpha: 0 };
  return [waiting, heart, ...likes].map((piece) => ({ ...piece, ...(from && { from }) }));
}

/** Pupils draw back to make room for their hearts and scores. */
const drawnBack = (pupil: Piece): Piece => ({
  ...pupil,
  at: shifted(pupil.at, HEADINGS.north, 0.05),
  size: 0.52,
  from: { at: pupil.at, size: PUPIL_SIZE },
  during: [0, 0.3],
});

const labelOn = (id: string, at: Point, text: string, during: [number, number]): Label => ({
  kind: "label",
  id,
  at,
  text,
  size: Math.min(0.2, 1.45 / text.length),
  color: "ink",
  during,
});

function scoreShapes({ cell, points, sides }: State["scores"][number]): Shape[] {
  const at = toPoint(cell);
  const below = shifted(at, HEADINGS.south, 0.23);
  return [
    ...sides.map(
      (side): Shape => ({
        ...heartOn(`heart ${cell} ${side}`, shifted(at, HEADINGS[side], 0.41), 0.18),
        during: [0.25, 0.55],
      }),
    ),
    { ...labelOn(`score ${cell}`, below, `+${points}`, [0.6, 0.9]), bold: points > 0 },
  ];
}

/** Each turn's counts fade in and out as a whole. */
const optionsOn = (grid: Grid, turn: number, data: Options["data"]): Options => ({
  kind: "drawing",
  id: `options ${turn}`,
  look: paintOptions,
  ...covering(grid),
  data,
});

export function rivalsOf({ options, choice }: State): State["options"] {
  return options.filter(({ lasted }) => lasted > 0 && lasted + 1 === choice?.keys);
}

const rivalTiles = (cells: CellPair[]): Shape[] =>
  tilesOn(cells, "rival", { color: "brown", strength: 0.1, outline: "dashed", during: OUTLINED });

const chosenTiles = (cells: CellPair[]): Shape[] =>
  tilesOn(cells, "chosen", { color: "amber", strength: 0.2, outline: "solid", during: OUTLINED });

/** The waiting pupils, row by row, with whom they like. */
function queueOn(grid: Grid, { side, pupils }: Setup): Shape[] {
  const cells = cellsOf(side);
  const pieces = cells.map((cell, turn) =>
    pupilOn(shifted(cell, HEADINGS.north, 0.08), pupils[turn]?.number ?? 0, "blue"),
  );
  return [
    { ...piecesOn(grid, "queue", pieces), during: LEFT },
    ...cells.map((cell, turn) =>
      labelOn(
        `likes ${turn}`,
        shifted(cell, HEADINGS.south, 0.3),
        pupils[turn]?.likes.join(" ") ?? "",
        LEFT,
      ),
    ),
  ];
}

export const scene: Page["scene"] = (setup, frame) => {
  const { side } = setup;
  const { state, event } = frame;
  const { seated, options, choice, scores, turn = 0 } = state;
  const door = doorOf(side);
  const isWaiting = event.id === "started";
  const headroom = 0.5 - door.at.row + 0.6 * door.size;
  const grid = { rows: side, cols: side, first: 1, numbered: true, blank: isWaiting, headroom };
  const pieces = [
    ...seatedPieces(event.id === "sat" ? seated.slice(0, -1) : seated),
    ...presentPieces(setup, frame),
  ];
  const isScored = event.id === "scored";
  const desks = { ...piecesOn(grid, "desks", desksOn(cellsOf(side))), during: LEFT };
  return {
    grid,
    shapes: [
      ...(isWaiting ? queueOn(grid, setup) : isScored ? [] : [desks]),
      ...rivalTiles(rivalsOf(state).map(({ cell }) => cell)),
      ...chosenTiles(choice ? [choice.cell] : []),
      ...(options.length > 0 ? [optionsOn(grid, turn, { options, keys: choice?.keys ?? 0 })] : []),
      piecesOn(grid, "pupils", isScored ? pieces.map(drawnBack) : pieces),
      ...likedHearts(seated),
      ...scores.flatMap(scoreShapes),
    ],
    focus: toPoint((choice ?? seated.at(-1))?.cell ?? [1, 1]),
    seconds: choice ? 0.7 + 0.35 * choice.keys : isScored ? 1.8 : 0.9,
  };
};

const ONE: Grid = { rows: 1, cols: 1, first: 1 };

const LIKED: State["seated"] = [{ cell: SWATCH_CELL, number: 5, isLiked: true }];

const alone = (pieces: Piece[]): Shape[] => [piecesOn(ONE, "pieces", pieces)];

export const legend: Page["legend"] = [
  { word: "legend.present", shapes: alone([pupilOn(SWATCH, 7, "strongGreen")]) },
  { word: "legend.pupil", shapes: alone([...desksOn([SWATCH]), pupilOn(SWATCH, 2, "blue")]) },
  {
    word: "legend.liked",
    shapes: [...alone(seatedPieces(LIKED)), ...likedHearts(LIKED)],
  },
  {
    word: "legend.counts",
    shapes: [
      optionsOn(ONE, 1, {
        options: [{ cell: SWATCH_CELL, liked: 1, free: 2, lasted: 0 }],
        keys: 0,
      }),
    ],
  },
  { word: "legend.rival", shapes: rivalTiles([SWATCH_CELL]) },
  { word: "legend.chosen", shapes: chosenTiles([SWATCH_CELL]) },
  {
    word: "legend.score",
    shapes: [
      heartOn("heart", shifted(SWATCH, HEADINGS.east, 0.32), 0.32),
      { ...labelOn("score", shifted(SWATCH, HEADINGS.west, 0.16), "+1", LEFT), size: 0.4 },
    ],
  },
];
