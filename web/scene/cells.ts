// Shapes that several problems make from cells, each with an id of its own.

import { type CellPair, type Point, samePoint, toPoint } from "./geometry";
import { paintBricks } from "./paint-field";
import type { Field, Grid, Shape, Tile, Token } from "./shapes";

type Unplaced<Kind> = Omit<Kind, "kind" | "id" | "at">;

export function tilesOn(cells: CellPair[], name: string, look: Unplaced<Tile>): Shape[] {
  return cells.map((cell) => ({ ...look, kind: "tile", id: `${name} ${cell}`, at: toPoint(cell) }));
}

export function tokensOn(cells: CellPair[], name: string, look: Unplaced<Token>): Token[] {
  return cells.map((cell) => ({
    ...look,
    kind: "token",
    id: `${name} ${cell}`,
    at: toPoint(cell),
  }));
}

export function wallsOn(cells: CellPair[], { rows, cols, first }: Grid): Field {
  const values = Array.from({ length: rows }, () => Array<number>(cols).fill(0));
  for (const [row, col] of cells) {
    (values[row - first] as number[])[col - first] = 1;
  }
  return { kind: "field", id: "walls", look: paintBricks, at: { row: first, col: first }, values };
}

export function includesCell(cells: CellPair[], at: Point): boolean {
  return cells.some((cell) => samePoint(toPoint(cell), at));
}
