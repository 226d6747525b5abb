import type { State } from "#layers/20057";
import { between, eased, type Point, phase, shifted, toPoint } from "../../scene/geometry";
import { paintAmounts } from "../../scene/paint-field";
import { drawText, fillOval, type Pen, placed, stroke, strokePath } from "../../scene/pen";
import type { Drawing, Field, Painter, TokenLook } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";

type Share = State["shares"][number];

/** Twice what an input gives a cell: about what a full grid piles up. */
const DEEPEST = 2000;
const SMALLEST_LABELLED_PIXELS = 22;

/** A smaller cell has no room for a share that has landed, beside its percentage and its sand. */
const SMALLEST_ROOMY_PIXELS = 36;

export const shareName = ({ percent }: Share): string => (percent > 0 ? `${percent}%` : "α");

/** The window may have moved since the step before, so the old amounts are laid under the new. */
const paintSand: Painter<Field> = (pen, field, before, progress) => {
  const [down, across] = [field.at.row - before.at.row, field.at.col - before.at.col];
  const values = field.values.map((cells, row) =>
    cells.map((value, col) => before.values[row + down]?.[col + across] ?? value),
  );
  paintAmounts(pen, field, { ...field, values }, progress);
};

export function sandField(values: number[][], at: Point): Field {
  return { kind: "field", id: "sand", look: paintSand, at, values, full: DEEPEST };
}

/** A funnel from the side. */
export const TORNADO: TokenLook = {
  draw(pen) {
    for (const isEdge of [true, false]) {
      [0.31, 0.25, 0.17, 0.1, 0.03].forEach((half, level) => {
        const [row, col] = [-0.3 + 0.15 * level, 0.06 * Math.sin(1.3 * level)];
        const ends = [-half, half].map((end) => ({ row: row - end / 6, col: col + end }));
        strokePath(pen, isEdge ? "paper" : "ink", isEdge ? 0.19 : 0.1, ends);
      });
    }
  },
};

function paintPill(pen: Pen, text: string, at: Point, color: ColorName, isFilled: boolean): void {
  const size = Math.max(0.2, 8 * pen.pixel);
  const reach = 0.34 * size * (text.length - 0.9);
  const ends = [-reach, reach].map((col) => shifted(at, { row: 0, col }));
  strokePath(pen, isFilled ? color : "paper", 1.25 * size, ends);
  drawText(pen, text, at, { size, bold: true, ...(isFilled ? { on: color } : { color }) });
}

/** The pattern of the step before fades while the tornado moves. Then its own shares fly. */
export const paintShares: Drawing<Share[]>["look"] = (pen, shape, before, progress) => {
  const { context, pixel } = pen;
  const isOld = progress < 0.25;
  const { at, data: shares } = isOld ? before : shape;
  const flown = isOld ? 1 : eased(phase(progress, 0.45, 0.85));
  context.globalAlpha = isOld ? 1 - phase(progress, 0, 0.15) : phase(progress, 0.25, 0.4);
  const colorOf = ({ lost }: Share) => (lost ? "red" : "blue");
  for (const share of shares) {
    const { row, col } = toPoint(share.cell);
    context.beginPath();
    context.rect(col - 0.46, row - 0.46, 0.92, 0.92);
    stroke(pen, colorOf(share), (share.percent > 0 ? 1.5 : 3) * pixel);
  }
  const isRoomy = 1 / pixel >= SMALLEST_ROOMY_PIXELS;
  for (const share of 1 / pixel >= SMALLEST_LABELLED_PIXELS ? shares : []) {
    const to = toPoint(share.cell);
    paintPill(
      pen,
      shareName(share),
      shifted(to, { row: isRoomy ? -0.35 : -0.42, col: 0 }),
      colorOf(share),
      false,
    );
    if (share.amount > 0 && flown > 0 && (isRoomy || flown < 1)) {
      const place = between(at, shifted(to, { row: 0.34, col: 0 }), flown);
      paintPill(pen, `+${share.amount}`, place, colorOf(share), true);
    }
  }
};

export const paintOutside: Drawing<State["outside"]>["look"] = (pen, shape, before, progress) => {
  for (const { cell, amount } of (progress < 0.5 ? before : shape).data) {
    const size = Math.min(Math.max(0.32, 10 * pen.pixel), 1.4 / String(amount).length);
    pen.context.globalAlpha = 0.12;
    fillOval(pen, "red", toPoint(cell), 0.86);
    pen.context.globalAlpha = 1;
    drawText(pen, String(amount), toPoint(cell), { size, color: "red", bold: true });
  }
};

export interface Overview {
  blocks: number[][];
  /** From 0 to 1, down and across. */
  tornado: Point;
}

export const paintOverview: Drawing<Overview>["look"] = (pen, shape, before, progress) => {
  const { context, theme } = pen;
  const { blocks, tornado } = shape.data;
  const side = 1.9 * shape.reach;
  const corner = shifted(between(before.at, shape.at, progress), { row: -side, col: -side }, 0.5);
  placed(pen, corner, 0, side, () => {
    const pixel = pen.pixel / side;
    context.beginPath();
    context.rect(0, 0, 1, 1);
    stroke(pen, "paper", 9 * pixel);
    stroke(pen, "ink", 3 * pixel);
    context.fillStyle = theme.cell;
    context.fill();
    const field = sandField(blocks, { row: 0.5, col: 0.5 });
    // With a pixel as large as a block, no amounts are written.
    placed(pen, { row: 0, col: 0 }, 0, 1 / blocks.length, () =>
      paintAmounts({ ...pen, pixel: 1 }, field, field, 1),
    );
    fillOval(pen, "paper", tornado, 12 * pixel);
    fillOval(pen, "blue", tornado, 8 * pixel);
  });
};
