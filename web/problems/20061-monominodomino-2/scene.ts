import type { Page, State } from "#layers/20061";
import { between, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { type Piece, piecesOn } from "../../scene/pieces";
import type { Label, Shape } from "../../scene/shapes";
import { type Say, SWATCH } from "../lesson";
import { type Board, floorOf, GRID, numbersFrom, PARTS, placeOf } from "./boards";
import { DOMINO, MONOMINO, STAR, TILE } from "./looks";
import { gapAt, LANDED, lineFrom, outlinesOf, stopAt } from "./outlines";

type Tile = State["tiles"][number];

const MIDDLE: Point = { row: 4, col: 4 };

/** The tiles that arrive on one board are one rigid piece. */
function blockOf(tiles: Tile[], board: Board): Piece[] {
  const own = tiles.filter((tile) => tile.fate === "arriving" && tile.board === board);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) {
    return [];
  }
  const middle = (key: "cell" | "from") => between(toPoint(first[key]), toPoint(last[key]), 0.5);
  const piece: Piece = {
    look: first === last ? MONOMINO : DOMINO,
    at: middle("cell"),
    angle: first.cell[0] === last.cell[0] ? 0 : Math.PI / 2,
    color: board,
  };
  return [
    board === "red"
      ? { ...piece, from: { size: 1.5, alpha: 0 }, during: [0, 0.6] }
      : { ...piece, from: { at: middle("from") }, falls: true, during: [0, LANDED] },
  ];
}

function piecesOf({ cell, from, board, fate }: Tile): Piece[] {
  const tile: Piece = { look: TILE, at: toPoint(cell), color: board };
  switch (fate) {
    case "resting":
      return [{ ...tile, from: { at: toPoint(from) }, during: [0.2, 1] }];
    case "pushedOut":
      return [{ ...tile, alpha: 0.25, from: { at: toPoint(from), alpha: 1 }, during: [0.2, 1] }];
    case "scored":
      return [
        { ...tile, size: 0, from: { size: 1 }, during: [0.35, 0.8] },
        { ...tile, look: STAR, color: "amber", from: { size: 0, angle: -1 }, during: [0, 0.45] },
      ];
    default:
      return [];
  }
}

/** The answer so far, in the corner that the boards leave free. */
function totalsOf({ score, inGreen, inBlue }: State, say?: Say): Label[] {
  return Object.entries({ score, tiles: inGreen + inBlue }).flatMap(
    ([name, value], index): Label[] => {
      const at = { row: 5.4 + 2.1 * index, col: 6.8 };
      const title = say?.(`board.${name}`) ?? "";
      const number = { at: shifted(at, HEADINGS.south, 0.75), text: `${value}`, bold: true };
      return [
        { kind: "label", id: `${name} title`, at, text: title, size: 0.42, color: "muted" },
        { kind: "label", id: name, ...number, size: 0.85, color: "ink" },
      ];
    },
  );
}

export const scene: Page["scene"] = (_, { state, event }, context) => {
  const { tiles, stopped, gaps, lines } = state;
  const blocks = (["red", "green", "blue"] as const).flatMap((board) => blockOf(tiles, board));
  const block = tiles.filter(({ fate }) => fate === "arriving").map(({ cell }) => toPoint(cell))[0];
  const wayAt = (cell: Point) => HEADINGS[placeOf(cell)?.part.board === "green" ? "south" : "east"];
  return {
    grid: GRID,
    shapes: [
      ...PARTS.map(floorOf),
      ...numbersFrom(Number(context?.say?.("board.first", { row: 0 })) || 0),
      ...totalsOf(state, context?.say),
      piecesOn(GRID, "pieces", [...tiles.flatMap(piecesOf), ...blocks]),
      outlinesOf([
        ...gaps.map(toPoint).map(gapAt),
        ...lines.map(({ first, last, full }) => lineFrom(toPoint(first), toPoint(last), full)),
        ...stopped.map(toPoint).map((cell) => stopAt(cell, wayAt(cell))),
      ]),
    ],
    focus: lines[0] ? toPoint(lines[0].first) : (block ?? MIDDLE),
    seconds: event.id === "placed" ? 0.5 : 1,
  };
};

const swatchOf = (...pieces: Piece[]): Shape[] => [piecesOn(GRID, "swatch", pieces)];

export const legend: Page["legend"] = [
  {
    word: "legend.block",
    shapes: swatchOf(
      { look: MONOMINO, at: SWATCH, color: "red" },
      { look: DOMINO, at: shifted(SWATCH, HEADINGS.east, 1.5), color: "red" },
    ),
    cols: 3,
  },
  { word: "legend.tile", shapes: swatchOf({ look: TILE, at: SWATCH, color: "green" }) },
  {
    word: "legend.pale",
    shapes: [floorOf({ board: "green", ...SWATCH, rows: 1, cols: 1, isPale: true })],
  },
  {
    word: "legend.stop",
    shapes: [outlinesOf([stopAt(shifted(SWATCH, HEADINGS.north, 0.5), HEADINGS.south)])],
  },
  { word: "legend.gap", shapes: [outlinesOf([gapAt(SWATCH)])] },
  { word: "legend.scored", shapes: swatchOf({ look: STAR, at: SWATCH, color: "amber" }) },
  { word: "legend.overflow", shapes: [outlinesOf([lineFrom(SWATCH, SWATCH, false)])] },
];
