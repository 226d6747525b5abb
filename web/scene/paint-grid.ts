import { drawText, type Pen, stroke } from "./pen";
import type { Grid, Marker, Tile } from "./shapes";

/** Smaller cells get lines: a chequer that fine shimmers, and is slow to fill. */
const SMALLEST_CHEQUER_PIXELS = 14;

function paintCells({ context, theme, pixel }: Pen, { rows, cols, first }: Grid): void {
  const edge = first - 0.5;
  context.fillStyle = theme.cell;
  context.fillRect(edge, edge, cols, rows);
  if (1 / pixel >= SMALLEST_CHEQUER_PIXELS) {
    context.fillStyle = theme.cellAlternate;
    for (let row = 0; row < rows; row++) {
      for (let col = (row + 1) % 2; col < cols; col += 2) {
        context.fillRect(edge + col, edge + row, 1, 1);
      }
    }
    return;
  }
  const every = 1 / pixel < 5 ? 5 : 1;
  context.fillStyle = theme.line;
  for (let row = every; row < rows; row += every) {
    context.fillRect(edge, edge + row - pixel * 0.4, cols, pixel * 0.8);
  }
  for (let col = every; col < cols; col += every) {
    context.fillRect(edge + col - pixel * 0.4, edge, pixel * 0.8, rows);
  }
}

function paintNumbers(pen: Pen, { rows, cols, first }: Grid): void {
  const every = [1, 2, 5, 10].find((count) => count / pen.pixel >= 20) ?? 20;
  const outside = first - 0.5 - 16 * pen.pixel;
  const style = { size: 12 * pen.pixel, color: "muted" } as const;
  for (let number = first; number < first + Math.max(rows, cols); number++) {
    if (number % every !== 0 && (number !== first || every < 5)) {
      continue;
    }
    if (number < first + rows) {
      drawText(pen, String(number), { row: number, col: outside }, style);
    }
    if (number < first + cols) {
      drawText(pen, String(number), { row: outside, col: number }, style);
    }
  }
}

export function paintGrid(pen: Pen, grid: Grid): void {
  paintCells(pen, grid);
  const width = (grid.walled ? 4 : 1.5) * pen.pixel;
  const edge = grid.first - 0.5 - width / 2;
  pen.context.beginPath();
  pen.context.rect(edge, edge, grid.cols + width, grid.rows + width);
  stroke(pen, grid.walled ? "wall" : "line", width);
  if (grid.numbered) {
    paintNumbers(pen, grid);
  }
}

export function paintTile(pen: Pen, tile: Tile, before: Tile, progress: number): void {
  const { context, pixel } = pen;
  const alpha = context.globalAlpha;
  const [left, top] = [tile.at.col - 0.5, tile.at.row - 0.5];
  context.globalAlpha = alpha * (before.strength + (tile.strength - before.strength) * progress);
  context.fillStyle = pen.theme[tile.color];
  context.fillRect(left, top, 1, 1);
  context.globalAlpha = alpha;
  if (tile.outline) {
    const isDashed = tile.outline === "dashed";
    const inset = Math.min(2.5 * pixel, 0.08);
    context.beginPath();
    context.rect(left + inset, top + inset, 1 - 2 * inset, 1 - 2 * inset);
    context.setLineDash(isDashed ? [0.07, 0.11] : []);
    stroke(pen, tile.color, (isDashed ? 1.5 : 3) * pixel);
    context.setLineDash([]);
  }
}

export function paintMarker(pen: Pen, { at, color, dashed }: Marker): void {
  const { context, pixel } = pen;
  const side = Math.max(1 - 3 * pixel, 14 * pixel);
  context.beginPath();
  context.rect(at.col - side / 2, at.row - side / 2, side, side);
  stroke(pen, "paper", 6 * pixel);
  context.setLineDash(dashed ? [4 * pixel, 6 * pixel] : []);
  stroke(pen, color, 3 * pixel);
  context.setLineDash([]);
}
