import type { CellPair } from "../../scene/geometry";
import { BLOCK, fillPolygon } from "../../scene/looks";
import { fill, fillOval, type Pen, stroke, strokePath } from "../../scene/pen";
import type { TokenLook } from "../../scene/shapes";
import type { Color } from "../../scene/theme";

function paintTile(pen: Pen, color: Color): void {
  BLOCK.draw(pen, color);
  fillPolygon(pen, "shadow", [
    [0.43, -0.43],
    [0.43, 0.43],
    [-0.43, 0.43],
    [-0.33, 0.33],
    [0.33, 0.33],
    [0.33, -0.33],
  ]);
}

/** One piece, with a pip on each of its tiles. */
function paintPiece(pen: Pen, color: Color, tiles: number): void {
  const { context } = pen;
  context.beginPath();
  context.roundRect(0.05 - tiles / 2, -0.45, tiles - 0.1, 0.9, 0.14);
  fill(pen, color);
  stroke(pen, "ink", 0.05);
  for (let tile = 0; tile < tiles; tile++) {
    fillOval(pen, "paper", { row: 0, col: tile - (tiles - 1) / 2 }, 0.24);
  }
}

function paintMonomino(pen: Pen, color: Color): void {
  paintPiece(pen, color, 1);
}

function paintDomino(pen: Pen, color: Color): void {
  paintPiece(pen, color, 2);
  strokePath(pen, "paper", 0.04, [
    { row: -0.28, col: 0 },
    { row: 0.28, col: 0 },
  ]);
}

function paintStar(pen: Pen, color: Color): void {
  const corners = Array.from({ length: 10 }, (_, corner): CellPair => {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.18 : 0.4];
    return [-reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  fillPolygon(pen, color, corners);
}

export const TILE: TokenLook = { draw: paintTile };
export const MONOMINO: TokenLook = { draw: paintMonomino };
export const DOMINO: TokenLook = { draw: paintDomino };
export const STAR: TokenLook = { draw: paintStar };
