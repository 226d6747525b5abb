// The three boards within one grid, and their empty cells.
import { type Point, shifted } from "../../scene/geometry";
import { stroke } from "../../scene/pen";
import type { CellWindow, Drawing, Grid, Label } from "../../scene/shapes";

export type Board = "red" | "green" | "blue";

interface Part extends CellWindow {
  board: Board;
  isPale?: boolean;
}

const CORNERS: Record<Board, Point> = {
  red: { row: 0, col: 0 },
  green: { row: 4, col: 0 },
  blue: { row: 0, col: 4 },
};

export const PARTS: Part[] = [
  { board: "red", ...CORNERS.red, rows: 4, cols: 4 },
  { board: "green", ...CORNERS.green, rows: 2, cols: 4, isPale: true },
  { board: "green", row: 6, col: 0, rows: 4, cols: 4 },
  { board: "blue", ...CORNERS.blue, rows: 4, cols: 2, isPale: true },
  { board: "blue", row: 0, col: 6, rows: 4, cols: 4 },
];

/** The margins hold the numbers, and show tiles that are pushed out. */
export const GRID: Grid = {
  ...{ rows: 10, cols: 10, first: 0, blank: true },
  window: { row: -0.55, col: -0.55, rows: 11.1, cols: 11.1 },
};

/** The part that a cell of the grid is in, and its place on that part's board. */
export function placeOf(cell: Point): { part: Part; at: Point } | undefined {
  const part = PARTS.find((each) => {
    const { row, col } = shifted(cell, each, -1);
    return row >= 0 && row < each.rows && col >= 0 && col < each.cols;
  });
  return part && { part, at: shifted(cell, CORNERS[part.board], -1) };
}

/** Pale cells are striped, so that they differ by more than their tint. */
const paintFloor: Drawing<Part>["look"] = (pen, { at, data: { rows, cols, board, isPale } }) => {
  const { context, theme, pixel } = pen;
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * (isPale ? 0.06 : 0.2);
  context.fillStyle = theme[board];
  context.beginPath();
  for (let row = at.row; row < at.row + rows; row++) {
    for (let col = at.col; col < at.col + cols; col++) {
      context.fillRect(col - 0.48, row - 0.48, 0.96, 0.96);
      for (const reach of isPale ? [-0.44, 0, 0.44] : []) {
        const half = 0.44 - Math.abs(reach) / 2;
        context.moveTo(col + reach / 2 - half, row + reach / 2 + half);
        context.lineTo(col + reach / 2 + half, row + reach / 2 - half);
      }
    }
  }
  context.globalAlpha = alpha * 0.35;
  stroke(pen, board, pixel);
  context.globalAlpha = alpha;
  context.beginPath();
  context.rect(at.col - 0.5, at.row - 0.5, cols, rows);
  stroke(pen, "wall", pixel);
};

export const floorOf = (part: Part): Drawing<Part> => ({
  kind: "drawing",
  id: `floor ${part.row},${part.col}`,
  look: paintFloor,
  at: { row: part.row, col: part.col },
  reach: Math.max(part.rows, part.cols),
  data: part,
});

/** Each board counts its own rows and columns, from `first`. */
export function numbersFrom(first: number): Label[] {
  return Array.from({ length: GRID.rows }, (_, place) => {
    const text = `${first + (placeOf({ row: place, col: 0 })?.at.row ?? 0)}`;
    const label = { kind: "label", text, size: 0.34, color: "muted" } as const;
    return [
      { ...label, id: `row ${place}`, at: { row: place, col: -0.8 } },
      { ...label, id: `col ${place}`, at: { row: -0.8, col: place } },
    ];
  }).flat();
}
