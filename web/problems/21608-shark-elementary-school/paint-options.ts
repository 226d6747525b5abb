// The counts on the free seats, and how the keys put those seats out one after another.
import type { State } from "#layers/21608";
import { type Point, phase, shifted, toPoint } from "../../scene/geometry";
import { drawText, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import { HEART } from "./looks";

type Option = State["options"][number];

/** `keys` is how many it took to single out a seat, or 0 before the choice. */
export type Options = Drawing<{ options: Option[]; keys: number }>;

/** The least size of a cell, in pixels, for the counts with their signs, and for bare counts. */
const [SIGN_PIXELS, COUNT_PIXELS] = [34, 15];

/** What is left of the counts on a seat that is out. */
const FAINT = 0.3;

/** The part of the step in which the keys are applied. The outlines follow. */
export const NARROWED = 0.8;

function paintCounts(pen: Pen, { liked, free }: Option, at: Point): void {
  const { context, pixel } = pen;
  const color = liked > 0 ? "pink" : "muted";
  if (pixel * SIGN_PIXELS > 1) {
    const text = liked > 0 ? `♥${liked}` : String(free);
    drawText(pen, text, shifted(at, { row: -0.08, col: 0 }), { size: 0.5, color, bold: liked > 0 });
    return;
  }
  const write = (count: number, row: number, ink: "pink" | "muted" | "ink") =>
    drawText(pen, String(count), shifted(at, { row, col: 0.14 }), {
      size: 0.28,
      bold: ink !== "muted",
      color: ink,
    });
  placed(pen, shifted(at, { row: -0.25, col: -0.13 }), 0, 0.22, () => HEART.draw(pen, color));
  write(liked, -0.26, color);
  context.beginPath();
  context.rect(at.col - 0.21, at.row - 0.03, 0.16, 0.16);
  stroke(pen, "ink", 0.025);
  write(free, 0.05, "ink");
}

export const paintOptions: Options["look"] = (pen, { data: { options, keys } }, _, progress) => {
  const { context, pixel, theme } = pen;
  const alpha = context.globalAlpha;
  const applied = keys * phase(progress, 0.15, NARROWED);
  for (const option of options) {
    const at = toPoint(option.cell);
    if (!isWanted(pen, at)) {
      continue;
    }
    const running = 1 - phase(applied, option.lasted, option.lasted + 0.6);
    if (keys > 0) {
      context.globalAlpha = alpha * 0.3 * running * phase(progress, 0, 0.15);
      context.fillStyle = theme.amber;
      context.fillRect(at.col - 0.5, at.row - 0.5, 1, 1);
    }
    // Those that lose on the last key stay readable beside the winner.
    const isRival = keys > 1 && option.lasted === keys - 1;
    context.globalAlpha = alpha * (isRival ? 1 : FAINT + (1 - FAINT) * running);
    if (pixel * COUNT_PIXELS <= 1) {
      paintCounts(pen, option, at);
    }
  }
};
