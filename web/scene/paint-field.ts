import { RAMP_LEVELS, rampOf } from "./colors";
import type { Point } from "./geometry";
import { drawText, isWanted, type Pen } from "./pen";
import type { Field, Painter } from "./shapes";
import type { ColorName } from "./theme";

/** Smaller cells get plain colour, unless there are only a few. */
const SMALLEST_DETAILED_PIXELS = 24;
const FEW_CELLS = { most: 200, smallestPixels: 15 };

type Surface = "amounts" | "bricks" | "dirt";

const TINTS: Record<"bricks" | "dirt", [ColorName, strength: number]> = {
  bricks: ["stone", 1],
  dirt: ["brown", 0.3],
};

/** The same field is shown for many frames. */
const knownLevels = new WeakMap<Field, Uint8Array>();

/** Row by row. By the logarithm, so that a thin spread still shows beside a thick one. */
function levelsOf(field: Field): Uint8Array {
  let levels = knownLevels.get(field);
  if (!levels) {
    const { values, full = 1 } = field;
    const [width, unit] = [values[0]?.length ?? 0, (RAMP_LEVELS - 1) / Math.log1p(full)];
    const all = new Uint8Array(width * values.length);
    values.forEach((cells, row) => {
      cells.forEach((value, col) => {
        all[row * width + col] =
          value > 0 ? Math.round(unit * Math.log1p(Math.min(value, full))) : 0;
      });
    });
    levels = all;
    knownLevels.set(field, levels);
  }
  return levels;
}

/** A pixel for each cell. Stretching it is far quicker than filling thousands of squares. */
let offscreen: CanvasRenderingContext2D | undefined;

function paintTints(
  { context, theme }: Pen,
  look: Surface,
  { values, at }: Field,
  levels: Uint8Array,
): void {
  const [width, height] = [values[0]?.length ?? 1, values.length];
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  if (look === "amounts") {
    const ramp = rampOf(theme);
    // The least amount is already opaque: only a cell that fills or empties shows the floor.
    levels.forEach((level, cell) => {
      pixels.setInt32(4 * cell, ((ramp[level]?.rgb ?? 0) << 8) | Math.min(255, 12 * level));
    });
  } else {
    const [role, strength] = TINTS[look];
    const color = Number.parseInt(theme[role].slice(1), 16) << 8;
    levels.forEach((level, cell) => {
      pixels.setInt32(4 * cell, color | (level * strength));
    });
  }
  offscreen ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  if (offscreen.canvas.width !== width || offscreen.canvas.height !== height) {
    Object.assign(offscreen.canvas, { width, height });
  }
  offscreen.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(offscreen.canvas, at.col - 0.5, at.row - 0.5);
}

/** Three courses, whose joints carry on from cell to cell. */
export function paintJoints({ context, pixel }: Pen, { row, col }: Point): void {
  const width = Math.max(0.025, 0.8 * pixel);
  for (let course = 0; course < 3; course++) {
    const top = row - 0.5 + course / 3;
    context.fillRect(col - 0.5, top, 1, width);
    for (let joint = (row + course) % 2 ? -0.25 : -0.5; joint < 0.5; joint += 0.5) {
      context.fillRect(col + joint, top, width, 1 / 3);
    }
  }
}

/** They lie differently in each cell, and the same in every frame. */
function paintSpecks({ context }: Pen, { row, col }: Point): void {
  for (let speck = 0; speck < 6; speck++) {
    const angle = 2.4 * speck + 1.7 * row + 2.9 * col;
    const [reach, side] = [0.1 + 0.058 * speck, 0.05 + 0.02 * (speck % 3)];
    const [left, top] = [col + reach * Math.cos(angle), row + reach * Math.sin(angle)];
    context.fillRect(left - side / 2, top - side / 2, side, side);
  }
}

function paintDetail(pen: Pen, look: Surface, at: Point, value: number, level: number): void {
  const { context, theme } = pen;
  const strength = level / (RAMP_LEVELS - 1);
  if (look !== "amounts") {
    const alpha = context.globalAlpha;
    context.globalAlpha = alpha * strength;
    context.fillStyle = look === "bricks" ? theme.stoneJoint : theme.brown;
    (look === "bricks" ? paintJoints : paintSpecks)(pen, at);
    context.globalAlpha = alpha;
  } else if (value > 0) {
    const text = String(value);
    const size = Math.min(Math.max(0.36, 11 * pen.pixel), 1.4 / text.length);
    drawText(pen, text, at, { size, on: strength });
  }
}

function paintField(look: Surface, pen: Pen, field: Field, before: Field, progress: number): void {
  const [from, to] = [levelsOf(progress < 1 ? before : field), levelsOf(field)];
  const levels =
    from === to
      ? to
      : to.map((level, cell) => level + ((from[cell] ?? 0) - level) * (1 - progress));
  paintTints(pen, look, field, levels);
  const isFew = levels.length <= FEW_CELLS.most;
  if (1 / pen.pixel < (isFew ? FEW_CELLS.smallestPixels : SMALLEST_DETAILED_PIXELS)) {
    return;
  }
  (progress < 0.5 ? before : field).values.forEach((cells, down) => {
    cells.forEach((value, across) => {
      const [row, col] = [field.at.row + down, field.at.col + across];
      const level = levels[down * cells.length + across] ?? 0;
      if (level > 0 && isWanted(pen, { row, col })) {
        paintDetail(pen, look, { row, col }, value, level);
      }
    });
  });
}

/** Coloured on the ramp, and written where they fit. */
export const paintAmounts: Painter<Field> = (...moment) => paintField("amounts", ...moment);
export const paintBricks: Painter<Field> = (...moment) => paintField("bricks", ...moment);
export const paintDirt: Painter<Field> = (...moment) => paintField("dirt", ...moment);
