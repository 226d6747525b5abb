// How each kind of block looks, and how the blocks move in each phase.
import type { State } from "#layers/21609";
import { type Point, toPoint } from "../../scene/geometry";
import { BLOCK, CENTRE } from "../../scene/looks";
import { fillOval, type Pen, placed, stroke } from "../../scene/pen";
import type { Piece } from "../../scene/pieces";
import { colorOfNumber } from "../../scene/regions";
import type { TokenLook } from "../../scene/shapes";
import { frameLook, turnedInto } from "../../scene/turning";

export const [EMPTY, BLACK, RAINBOW] = [-2, -1, 0];

/** A gap between the blocks leaves room for the outlines of groups. */
const BLOCK_SIZE = 0.92;

/** It is bolted at its corners, since it never falls. */
function paintBlackBlock(pen: Pen): void {
  BLOCK.draw(pen, "wall");
  placed(pen, CENTRE, 0, 0.88, () => BLOCK.draw(pen, "pit"));
  for (const row of [-0.26, 0.26]) {
    for (const col of [-0.26, 0.26]) {
      fillOval(pen, "stone", { row, col }, 0.13);
    }
  }
}

function paintRainbowBlock(pen: Pen): void {
  const { context } = pen;
  BLOCK.draw(pen, "wall");
  placed(pen, CENTRE, 0, 0.93, () => BLOCK.draw(pen, "paper"));
  // The bow stays level while the block turns, as the numbers do.
  const { a, b } = context.getTransform();
  context.rotate(-Math.atan2(b, a));
  context.lineCap = "butt";
  (["red", "amber", "green", "sky"] as const).forEach((color, band) => {
    context.beginPath();
    context.arc(0, 0.19, 0.34 - 0.075 * band, Math.PI, 0);
    stroke(pen, color, 0.08);
  });
}

const COLOURED_BLOCK: TokenLook = { draw: BLOCK.draw };
const BLACK_BLOCK: TokenLook = { draw: paintBlackBlock };
const RAINBOW_BLOCK: TokenLook = { draw: paintRainbowBlock };

export function blockOn(at: Point, block: number): Piece {
  const size = BLOCK_SIZE;
  if (block === BLACK) {
    return { at, size, look: BLACK_BLOCK, color: "pit" };
  }
  // The fifth of the usual colours is too like the first in the dark theme.
  const color = block === 5 ? "red" : colorOfNumber(block);
  return block === RAINBOW
    ? { at, size, look: RAINBOW_BLOCK, color: "stoneJoint" }
    : { at, size, look: COLOURED_BLOCK, color, text: String(block) };
}

const frameOn = (centre: Point, side: number, quarters: number): Piece => ({
  look: frameLook(side, quarters),
  at: centre,
  size: side,
  color: "ink",
  ...turnedInto(centre, centre, quarters),
});

export const longestFall = ({ fell = [] }: State): number => Math.max(0, ...fell.flat());

/** All gather speed alike, so those with less far to go land first. */
function falling(piece: Piece, cells: number, longest: number): Piece {
  const at = { row: piece.at.row - cells, col: piece.at.col };
  return { ...piece, from: { at }, falls: true, during: [0, 0.9 * Math.sqrt(cells / longest)] };
}

export function blocksOf(state: State): Piece[] {
  const { board, removal, fell, quarters } = state;
  const standing = board.flatMap((blocks, row) =>
    blocks.flatMap((block, col) =>
      block === EMPTY ? [] : blockOn({ row: row + 1, col: col + 1 }, block),
    ),
  );
  if (quarters) {
    const centre = { row: (board.length + 1) / 2, col: (board.length + 1) / 2 };
    return [
      ...standing.map((piece) => ({ ...piece, ...turnedInto(piece.at, centre, quarters) })),
      frameOn(centre, board.length, quarters),
    ];
  }
  if (fell) {
    const longest = longestFall(state);
    return standing.map((piece) => {
      const cells = fell[piece.at.row - 1]?.[piece.at.col - 1];
      return cells ? falling(piece, cells, longest) : piece;
    });
  }
  // They go in the order that the flood reached them.
  const removed = (removal?.blocks ?? []).map(({ cell, block }, index, all): Piece => {
    const start = 0.1 + (0.35 * index) / all.length;
    const from = { size: BLOCK_SIZE };
    return { ...blockOn(toPoint(cell), block), size: 0, from, during: [start, start + 0.4] };
  });
  return [...standing, ...removed];
}
