// Shapes for a list of cells, each with an id of its own.
import { type CellPair, type Point, samePoint, toPoint } from "./geometry";
import type { Label, Shape, Tile } from "./shapes";

export function tilesOn(
  cells: CellPair[],
  name: string,
  look: Omit<Tile, "kind" | "id" | "at">,
): Shape[] {
  return cells.map((cell) => ({ ...look, kind: "tile", id: `${name} ${cell}`, at: toPoint(cell) }));
}

export function signsOn(cells: CellPair[], text: string, color: Label["color"]): Shape[] {
  const look = { kind: "label", text, color, size: 0.42, bold: true } as const;
  return cells.map((cell) => ({ ...look, id: `${text} ${cell}`, at: toPoint(cell) }));
}

export function includesCell(cells: CellPair[], at: Point): boolean {
  return cells.some((cell) => samePoint(toPoint(cell), at));
}
