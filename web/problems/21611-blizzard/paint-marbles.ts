// Marbles and their bands, along any track.
import { fillOf } from "../../scene/colors";
import { eased, type Point, phase } from "../../scene/geometry";
import { BURST } from "../../scene/looks";
import { drawText, fillOval, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import { colorOfNumber } from "../../scene/regions";
import type { Band, Marble, Motion } from "./motion";

/** The point for a cell's number, which may have a fraction. */
export type Track = (number: number) => Point;

/** A smaller marble has no room for its digit, and is a square whose size tells its value. */
const SMALLEST_ROUND_PIXELS = 11;
const SWAP: [number, number] = [0.05, 0.3];
const VANISH: [number, number] = [0.45, 0.9];

const mixed = (from: number, to: number, moved: number): number => from + (to - from) * moved;

function paintBall(pen: Pen, value: number, at: Point, size: number): void {
  const { context, pixel } = pen;
  const color = colorOfNumber(value);
  if (1 / pixel < SMALLEST_ROUND_PIXELS) {
    const side = size * (0.26 + 0.17 * Math.min(value, 3));
    context.fillStyle = fillOf(pen.theme, color);
    context.fillRect(at.col - side / 2, at.row - side / 2, side, side);
    return;
  }
  const width = size * Math.min(0.88, Math.max(0.62, 19 * pixel));
  fillOval(pen, color, at, width);
  const ink = color === "amber" ? { fill: "#000000" } : { on: color };
  drawText(pen, String(value), at, { size: 0.72 * width, bold: true, ...ink });
}

/** What stays of a marble until the next step: its value, struck out. */
function paintRemains(pen: Pen, value: number, at: Point): void {
  const { context, pixel } = pen;
  const reach = Math.min(0.4, Math.max(0.26, 6 * pixel));
  if (1 / pixel >= SMALLEST_ROUND_PIXELS) {
    drawText(pen, String(value), at, { size: 1.7 * reach, color: "muted", bold: true });
  }
  context.beginPath();
  context.moveTo(at.col - reach, at.row + reach);
  context.lineTo(at.col + reach, at.row - reach);
  stroke(pen, "red", Math.max(0.04, 1.2 * pixel));
}

function paintVanishing(pen: Pen, { value, fate }: Marble, at: Point, progress: number): void {
  const gone = phase(progress, ...VANISH);
  if (gone < 0.5) {
    paintBall(pen, value, at, 1 - gone);
  } else {
    paintRemains(pen, value, at);
  }
  if (gone > 0 && gone < 1) {
    pen.context.globalAlpha *= Math.min(1, 2.5 * (1 - gone));
    placed(pen, at, gone, 0.8 + 1.4 * gone, () =>
      fate === "bursts" ? BURST.draw(pen, "amber") : paintFlake(pen),
    );
  }
}

export function paintFlake(pen: Pen): void {
  const { context } = pen;
  context.beginPath();
  for (let arm = 0; arm < 6; arm++) {
    const reaching = (turn: number, reach: number): [number, number] => {
      const angle = ((arm + turn) * Math.PI) / 3;
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    };
    context.moveTo(0, 0);
    context.lineTo(...reaching(0, 0.3));
    context.moveTo(...reaching(-0.3, 0.25));
    context.lineTo(...reaching(0, 0.16));
    context.lineTo(...reaching(0.3, 0.25));
  }
  stroke(pen, "paper", 0.09);
  stroke(pen, "sky", 0.045);
}

export function bandAlpha({ fate }: Band, progress: number): number {
  return fate === "drops" ? 1 - phase(progress, 0.6, 1) : fate ? phase(progress, 0.1, 0.35) : 1;
}

function paintBand(pen: Pen, band: Band, track: Track, moved: number): void {
  const { context, pixel } = pen;
  const first = mixed(band.from[0], band.to[0], moved);
  const last = mixed(band.from[1], band.to[1], moved);
  if (!isWanted(pen, track(first), last - first + 1)) {
    return;
  }
  context.beginPath();
  for (let number = first; number < last; number = Math.floor(number) + 1) {
    const { row, col } = track(number);
    context.lineTo(col, row);
  }
  const { row, col } = track(last);
  // A line of no length has no round ends.
  context.lineTo(col, row);
  context.lineTo(col + 0.001, row);
  const width = Math.min(1.02, Math.max(0.8, 25 * pixel));
  const isBurst = band.fate === "bursts";
  stroke(pen, isBurst ? "red" : "ink", width);
  stroke(pen, "paper", width - Math.min(0.3, (isBurst ? 5 : 2.5) * pixel));
}

function marbleAlpha({ fate }: Marble, progress: number): number {
  if (fate === "appears" || fate === "fades") {
    return fate === "appears" ? phase(progress, ...SWAP) : 1 - phase(progress, ...SWAP);
  }
  return fate === "drops" ? 1 - phase(progress, 0.6, 1) : 1;
}

export function paintMotion(pen: Pen, motion: Motion, track: Track, progress: number): void {
  const { context } = pen;
  const alpha = context.globalAlpha;
  const moved = eased(phase(progress, ...motion.slide));
  const isRoomy = 1 / pen.pixel >= SMALLEST_ROUND_PIXELS;
  for (const band of motion.bands) {
    if (isRoomy || band.fate === "bursts") {
      context.globalAlpha = alpha * bandAlpha(band, progress);
      paintBand(pen, band, track, moved);
    }
  }
  for (const marble of motion.marbles) {
    const at = track(mixed(marble.from, marble.to, moved));
    const own = marbleAlpha(marble, progress);
    if (own > 0 && isWanted(pen, at)) {
      context.globalAlpha = alpha * own;
      if (marble.fate === "breaks" || marble.fate === "bursts") {
        paintVanishing(pen, marble, at, progress);
      } else {
        paintBall(pen, marble.value, at, 1);
      }
    }
  }
  context.globalAlpha = alpha;
}
