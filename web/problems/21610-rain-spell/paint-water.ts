// Each cell is a tank: its water stands at a height, under the marks of this step.
import type { State } from "#layers/21610";
import { eased, type Point, phase, shifted } from "../../scene/geometry";
import { drawText, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import { covering } from "../../scene/pieces";
import type { Drawing, Grid } from "../../scene/shapes";
import { paintDrop, paintNoCloud } from "./looks";

type Water = Drawing<Pick<State, "water" | "changes" | "wet"> & { isRaining?: boolean }>;

/** The values of the grid `wet`. */
export const [WET, BARRED] = [1, 2];

/** The least size of a cell, in pixels, for its number, and for its other marks. */
const [NUMBER_PIXELS, MARK_PIXELS] = [20, 28];

/** This much fills half a cell. Water has no limit, so the level only nears the top. */
const HALF_FULL = 5;

const AMOUNT_OFFSET = { row: 0.22, col: 0 };
const CHANGE_OFFSET = { row: 0.02, col: 0.3 };
const MARK_OFFSET = { row: -0.25, col: 0 };

function forEachCell(pen: Pen, grid: number[][], visit: (at: Point, value: number) => void): void {
  grid.forEach((cells, row) => {
    cells.forEach((value, col) => {
      const at = { row: row + 1, col: col + 1 };
      if (value !== 0 && isWanted(pen, at)) {
        visit(at, value);
      }
    });
  });
}

export const valueAt = (grid: number[][], { row, col }: Point): number =>
  grid[row - 1]?.[col - 1] ?? 0;

function paintLevels(pen: Pen, { water, changes }: Water["data"], flowed: number): void {
  const { context } = pen;
  context.fillStyle = pen.theme.sky;
  water.forEach((cells, row) => {
    cells.forEach((amount, col) => {
      const shown = amount - (changes[row]?.[col] ?? 0) * (1 - flowed);
      const height = (0.94 * shown) / (shown + HALF_FULL);
      context.fillRect(col + 0.53, row + 1.47 - height, 0.94, height);
    });
  });
}

/** They make plain which cell a cloud hangs over. */
function paintTanks(pen: Pen, water: number[][]): void {
  const { context } = pen;
  context.beginPath();
  water.forEach((cells, row) => {
    cells.forEach((_, col) => {
      context.moveTo(col + 0.53, row + 0.7);
      context.lineTo(col + 0.53, row + 1.47);
      context.lineTo(col + 1.47, row + 1.47);
      context.lineTo(col + 1.47, row + 0.7);
    });
  });
  stroke(pen, "stone", pen.pixel);
}

function paintWetMark(pen: Pen, at: Point, kind: number): void {
  const { context, pixel } = pen;
  if (pixel * NUMBER_PIXELS > 1) {
    context.fillRect(at.col - 0.2, at.row - 0.2, 0.4, 0.4);
  } else if (kind === BARRED) {
    placed(pen, shifted(at, MARK_OFFSET), 0, 0.5, () => paintNoCloud(pen));
  } else {
    placed(pen, shifted(at, MARK_OFFSET), 0, 0.3, () => paintDrop(pen, "blue"));
  }
}

function writeAmounts(pen: Pen, { water, changes }: Water["data"], hasFlowed: boolean): void {
  water.forEach((cells, row) => {
    cells.forEach((amount, col) => {
      const at = { row: row + 1, col: col + 1 };
      const shown = hasFlowed ? amount : amount - valueAt(changes, at);
      if (isWanted(pen, at)) {
        const size = Math.max(0.34, 10 * pen.pixel);
        const style = { size, bold: shown > 0, color: shown > 0 ? "ink" : "muted" } as const;
        drawText(pen, String(shown), shifted(at, AMOUNT_OFFSET), style);
      }
    });
  });
}

const paintWater: Water["look"] = (pen, { data }, _, progress) => {
  const { context, pixel } = pen;
  const alpha = context.globalAlpha;
  const flowed = eased(phase(progress, 0.4, 0.9));
  context.globalAlpha = 0.4 * alpha;
  paintLevels(pen, data, flowed);
  if (pixel * NUMBER_PIXELS <= 1) {
    paintTanks(pen, data.water);
  }
  context.globalAlpha = alpha * (data.isRaining ? flowed : 1);
  context.fillStyle = pen.theme.blue;
  forEachCell(pen, data.wet, (at, kind) => paintWetMark(pen, at, kind));
  context.globalAlpha = alpha;
  if (pixel * NUMBER_PIXELS <= 1) {
    writeAmounts(pen, data, flowed > 0.5);
  }
  if (pixel * MARK_PIXELS <= 1) {
    context.globalAlpha = alpha * flowed;
    forEachCell(pen, data.changes, (at, change) => {
      const [text, color] =
        change > 0 ? [`+${change}`, "blue" as const] : [`−${-change}`, "ink" as const];
      drawText(pen, text, shifted(at, CHANGE_OFFSET), { size: 0.22, bold: true, color });
    });
  }
};

export function waterOn(grid: Grid, data: Water["data"]): Water {
  return { kind: "drawing", id: "water", look: paintWater, ...covering(grid), data };
}
