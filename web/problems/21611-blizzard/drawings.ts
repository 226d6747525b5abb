import { between, eased, type Point, phase, shifted } from "../../scene/geometry";
import { CENTRE, SHARK } from "../../scene/looks";
import { drawText, isWanted, placed, strokePath } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import type { Motion } from "./motion";
import { bandAlpha, paintFlake, paintMotion } from "./paint-marbles";

const SMALLEST_NUMBERED_PIXELS = 38;

export const paintCellNumbers: Drawing<Point[]>["look"] = (pen, { data: spiral }) => {
  if (1 / pen.pixel < SMALLEST_NUMBERED_PIXELS) {
    return;
  }
  const style = { size: Math.max(0.15, 8 * pen.pixel), color: "muted" } as const;
  spiral.forEach((at, number) => {
    if (number > 0 && isWanted(pen, at)) {
      drawText(pen, String(number), shifted(at, { row: -0.36, col: -0.32 }), style);
    }
  });
};

export const paintOnSpiral: Drawing<{ spiral: Point[]; motion: Motion }>["look"] = (
  pen,
  { data: { spiral, motion } },
  _,
  progress,
) => {
  const last = spiral.length - 1;
  // Past the last cell the track goes straight on, off the board.
  const track = (number: number): Point => {
    const whole = Math.min(Math.floor(number), last - 1);
    return between(spiral[whole] as Point, spiral[whole + 1] as Point, number - whole);
  };
  paintMotion(pen, motion, track, progress);
};

export interface LineView {
  motion: Motion;
  slot: number;
  slots: number;
  /** How many cells lie out of view on the left. */
  skipped: number;
  /** The number of the spiral's last cell. */
  last: number;
}

/** It is drawn with one slot as its unit, and each cell's number as its column. */
export const paintLine: Drawing<LineView>["look"] = (outer, { at, data }, before, progress) => {
  const { motion, slot, slots, last } = data;
  const scrolled = eased(phase(progress, 0, 0.25));
  const skipped = before.data.skipped + (data.skipped - before.data.skipped) * scrolled;
  const area = { top: -1.5, bottom: 1.5, left: skipped - 0.5, right: skipped + slots + 1.5 };
  const pen = { ...outer, pixel: outer.pixel / slot, areas: [area] };
  const { context } = pen;
  const origin = { row: at.row, col: at.col - slot * (skipped + (slots + 1) / 2) };
  const small = { size: Math.min(0.62, 12 * pen.pixel) };
  placed(pen, origin, 0, slot, () => {
    context.beginPath();
    context.rect(area.left, area.top, slots + 2, 3);
    context.clip();
    const ends = [Math.max(1, area.left), Math.min(last, area.right)];
    strokePath(
      pen,
      "line",
      1.06,
      ends.map((col) => ({ row: 0, col })),
    );
    placed(pen, CENTRE, 0, 0.9, () => SHARK.draw(pen, "sky"));
    for (let col = Math.max(1, Math.ceil(area.left)); col <= (ends[1] as number); col++) {
      if (col === 1 || col % 4 === 0) {
        drawText(pen, String(col), { row: 0.95, col }, { ...small, color: "muted" });
      }
    }
    paintMotion(pen, motion, (col) => ({ row: 0, col }), progress);
    for (const band of motion.bands) {
      const above = { row: -0.95, col: (band.to[0] + band.to[1]) / 2 };
      if (band.text && isWanted(pen, above)) {
        context.globalAlpha = bandAlpha(band, progress);
        drawText(pen, band.text, above, { ...small, color: "ink", bold: true });
      }
    }
  });
};

/** A band of ice that grows from the shark to `to`, behind a snowflake. */
export const paintIce: Drawing<Point | undefined>["look"] = (pen, shape, _, progress) => {
  const { at, data: to } = shape;
  if (!to) {
    return;
  }
  const tip = between(at, to, phase(progress, 0, 0.45));
  pen.context.globalAlpha = 0.35;
  strokePath(pen, "sky", 0.86, [at, tip]);
  pen.context.globalAlpha = 1;
  if (progress < 0.45) {
    placed(pen, tip, 6 * progress, 1.3, () => paintFlake(pen));
  }
};
