import type { Frame, Page, State } from "#layers/19237";
import { tilesOn } from "../../scene/cells";
import {
  angleOf,
  type CellPair,
  type Direction,
  HEADINGS,
  type Point,
  shifted,
  toPoint,
} from "../../scene/geometry";
import { fillPolygon, SHARK } from "../../scene/looks";
import { type Pen, stroke } from "../../scene/pen";
import { covering, inCrowd, type Piece, piecesOn } from "../../scene/pieces";
import type { Badge, Grid, Shape, TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { colorOf, paintScents, type Scents } from "./paint-scents";

type Shark = State["sharks"][number];
type Told = NonNullable<State["told"]>;
type Verdict = Told["ways"][number]["verdict"];

const SHARK_SIZE = 0.86;

/** On a larger board, the ranks would hide the cells that they are about. */
const LARGEST_RANKED_SIDE = 12;

const RANKS = {
  passed: { sign: "✕", color: "red" },
  chosen: { sign: "✓", color: "strongGreen" },
  unneeded: { sign: "", color: "stone" },
} as const;

function paintPointer(pen: Pen, color: Color): void {
  fillPolygon(pen, color, [
    [-0.26, -0.16],
    [0, 0.24],
    [0.26, -0.16],
  ]);
  pen.context.closePath();
  stroke(pen, "paper", 0.05);
}

const POINTER: TokenLook = { draw: paintPointer };

const angleTo = (way: Direction): number => angleOf(HEADINGS[way]);

const sharkPiece = ({
  number,
  cell,
  heading,
}: Pick<Shark, "number" | "cell" | "heading">): Piece => ({
  look: SHARK,
  at: toPoint(cell),
  size: SHARK_SIZE,
  angle: angleTo(heading),
  color: colorOf(number),
  text: String(number),
  isSideOn: true,
});

/** Where it waits among those that share its cell. */
function crowded(shark: Shark, crowd: Shark[]): { at: Point; size: number } {
  const { at, size } = inCrowd(toPoint(shark.cell), crowd.indexOf(shark), crowd.length);
  return { at, size: Math.min(1.15 * size, SHARK_SIZE) };
}

function movingPiece(shark: Shark, crowd: Shark[]): Piece {
  const piece = sharkPiece(shark);
  const [to, from] = [angleTo(shark.heading), angleTo(shark.faced ?? shark.heading)];
  const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from));
  const start = toPoint(shark.from ?? shark.cell);
  return {
    ...piece,
    ...crowded(shark, crowd),
    from: { at: start, size: SHARK_SIZE, angle: to - turn },
  };
}

/** The winner takes the middle, and the others spin away from it. */
function fightingPiece(shark: Shark, crowd: Shark[]): Piece {
  const [piece, from] = [sharkPiece(shark), crowded(shark, crowd)];
  if (!shark.lost) {
    return { ...piece, from, during: [0.2, 0.8] };
  }
  const angle = angleTo(shark.heading);
  return {
    ...piece,
    at: shifted(from.at, shifted(from.at, piece.at, -1), 3.5),
    size: from.size,
    angle: angle + Math.PI,
    alpha: 0,
    from: { ...from, angle, alpha: 1 },
    during: [0.2, 1],
  };
}

function sharkPieces({ state: { sharks }, event }: Frame): Piece[] {
  const crowds = new Map<string, Shark[]>();
  for (const shark of sharks) {
    crowds.set(`${shark.cell}`, [...(crowds.get(`${shark.cell}`) ?? []), shark]);
  }
  const pieceOf = event.id === "moved" || event.id === "met" ? movingPiece : fightingPiece;
  return sharks.map((shark) => pieceOf(shark, crowds.get(`${shark.cell}`) ?? []));
}

const pointerPiece = (at: Point, way: Direction, number: number): Piece => ({
  look: POINTER,
  at: shifted(at, HEADINGS[way], 0.62),
  size: 0.62,
  angle: angleTo(way),
  color: colorOf(number),
  from: { at: shifted(at, HEADINGS[way], 0.3), alpha: 0 },
  during: [0.6, 0.9],
});

const rankBadge = (at: Point, rank: number, verdict: Verdict): Badge => ({
  kind: "badge",
  id: `rank ${rank} ${at.row},${at.col}`,
  at,
  text: `${rank + 1}${RANKS[verdict].sign}`,
  color: RANKS[verdict].color,
  small: true,
  during: [0.13 * rank, 0.13 * rank + 0.13],
});

function toldShapes({ cell, ways }: Told, isRanked: boolean): Shape[] {
  const ranks = ways.map(({ way, verdict }, rank) =>
    rankBadge(
      shifted(toPoint(cell), HEADINGS[way], HEADINGS[way].row ? 0.62 : 0.68),
      rank,
      verdict,
    ),
  );
  return [
    ...tilesOn([cell], "told", { color: "ink", strength: 0, outline: "solid", during: [0, 0.1] }),
    ...(isRanked ? ranks : []),
  ];
}

const fightTiles = (cells: CellPair[], during?: [number, number]): Shape[] =>
  tilesOn(cells, "fight", { color: "amber", strength: 0.35, outline: "solid", during });

const scentsShape = (grid: Grid, data: Scents["data"]): Scents => ({
  kind: "drawing",
  id: "scents",
  look: paintScents,
  ...covering(grid),
  data,
});

export const scene: Page["scene"] = ({ size, duration }, frame) => {
  const { owners, counters, sharks, told } = frame.state;
  const grid = { rows: size, cols: size, first: 1, numbered: true };
  const fights = [
    ...new Map(sharks.filter(({ lost }) => lost).map(({ cell }) => [`${cell}`, cell])).values(),
  ];
  const isRanked = size <= LARGEST_RANKED_SIDE;
  const pointers = sharks.flatMap(({ cell, choice, number }) =>
    choice && !(isRanked && number === told?.number)
      ? [pointerPiece(toPoint(cell), choice, number)]
      : [],
  );
  const isMove = frame.event.id === "moved" || frame.event.id === "met";
  return {
    grid,
    shapes: [
      ...fightTiles(fights, isMove ? [0.6, 1] : [0, 0.3]),
      scentsShape(grid, { owners, counters, duration }),
      piecesOn(grid, "sharks", [...sharkPieces(frame), ...pointers]),
      ...(told ? toldShapes(told, isRanked) : []),
    ],
    focus: toPoint(told?.cell ?? fights[0] ?? sharks[0]?.cell ?? SWATCH_CELL),
    seconds: told ? 1.4 : isMove || fights.length > 0 ? 0.9 : 0.55,
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: 1 };

export const legend: Page["legend"] = [
  {
    word: "legend.shark",
    shapes: [
      piecesOn(ONE_CELL, "shark", [sharkPiece({ number: 1, cell: SWATCH_CELL, heading: "east" })]),
    ],
  },
  {
    word: "legend.scent",
    shapes: [scentsShape(ONE_CELL, { owners: [[2]], counters: [[3]], duration: 4 })],
  },
  {
    word: "legend.choice",
    shapes: [
      piecesOn(ONE_CELL, "choice", [{ ...pointerPiece(SWATCH, "east", 1), at: SWATCH, size: 1 }]),
    ],
  },
  { word: "legend.fight", shapes: fightTiles([SWATCH_CELL]) },
  { word: "legend.passed", shapes: [rankBadge(SWATCH, 0, "passed")] },
  { word: "legend.chosen", shapes: [rankBadge(SWATCH, 1, "chosen")] },
];
