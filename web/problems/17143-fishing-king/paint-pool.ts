// All the sharks are one shape: ten thousand shapes would be too slow to pair and to sort.
import type { State } from "#layers/17143";
import { along, eased, shifted } from "../../scene/geometry";
import { SHARK } from "../../scene/looks";
import { drawText, fillOval, isWanted, type Pen, placed, strokePath } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";

export type Pool = Drawing<{ rows: number; cols: number; event: string; sharks: State["sharks"] }>;

/** By the statement's code for a direction. */
export const SIGNS = ["", "↑", "↓", "→", "←"];
export const [CAUGHT, EATEN] = [1, 2];
const COLORS = ["blue", "amber", "red"] as const;

/** The least size of a cell, in pixels, for a shark's outline and size, and for its speed. */
const [OUTLINE_PIXELS, SPEED_PIXELS] = [24, 32];

/** Where a shark was, and which way it faced, `back` cells before the end of its swim. */
function rewound(place: number, way: number, back: number, side: number): [number, number] {
  const period = 2 * (side - 1);
  const loop = (place - 1 - way * back + 2 * period) % period;
  return loop < period / 2 || !back ? [1 + loop, way] : [1 + period - loop, -way];
}

function paintShark(
  pen: Pen,
  { sharks }: Pool["data"],
  index: number,
  way: number,
  color: (typeof COLORS)[number],
): void {
  const [size, isVertical] = [String(sharks.sizes[index]), (sharks.headings[index] ?? 0) < 3];
  const body = { row: -0.12, col: 0 };
  placed(pen, body, isVertical ? Math.PI / 2 : 0, isVertical ? 0.68 : 0.8, () => {
    pen.context.scale(way, 1);
    SHARK.draw(pen, color);
  });
  const height = Math.min(0.3, 1.1 / size.length);
  if (size.length > 1) {
    const reach = 0.27 * height * (size.length - 1);
    strokePath(pen, color, 1.15 * height, [
      { ...body, col: -reach },
      { ...body, col: reach },
    ]);
  }
  drawText(pen, size, body, { size: height, bold: true, on: color });
  if (color === "blue" && pen.pixel * SPEED_PIXELS <= 1) {
    const sign = SIGNS[isVertical ? (way > 0 ? 2 : 1) : way > 0 ? 3 : 4];
    drawText(
      pen,
      `${sign}${sharks.speeds[index]}`,
      { row: 0.35, col: 0 },
      { size: 0.22, color: "ink" },
    );
  }
}

export const paintPool: Pool["look"] = (pen, { data }, _, progress) => {
  const { context, pixel, theme } = pen;
  const { rows, cols, headings, swum, fates } = data.sharks;
  const [isSwim, moved] = [data.event === "swam" || data.event === "met", eased(progress)];
  const losers = new Map<number, number>();
  // One pass for each fate puts the caught and the eaten on top, and sets each colour once.
  COLORS.forEach((ownColor, fate) => {
    const color = isSwim && progress < 0.9 ? "blue" : ownColor;
    context.fillStyle = theme[color];
    for (let index = fates.indexOf(fate); index >= 0; index = fates.indexOf(fate, index + 1)) {
      const cell = { row: rows[index] ?? 1, col: cols[index] ?? 1 };
      const heading = headings[index] ?? 0;
      const [axis, side] =
        heading < 3 ? (["row", data.rows] as const) : (["col", data.cols] as const);
      const back = isSwim ? (swum[index] ?? 0) * (1 - moved) : 0;
      const [place, way] = rewound(cell[axis], heading === 2 || heading === 3 ? 1 : -1, back, side);
      let at = axis === "row" ? { row: place, col: cell.col } : { row: cell.row, col: place };
      let scale = 1;
      if (fate === CAUGHT) {
        at = along(
          [
            cell,
            { row: 0.6, col: cell.col + 0.3 },
            { row: -0.15, col: cell.col + (cell.col < data.cols ? 0.85 : -0.75) },
          ],
          moved,
        );
      } else if (fate === EATEN) {
        // Those that lose a cell wait in its corners, and are then drawn into the winner.
        const key = cell.row * data.cols + cell.col;
        const corner = losers.get(key) ?? 0;
        losers.set(key, corner + 1);
        const out = isSwim ? moved ** 8 : 1 - moved;
        at = shifted(at, { row: corner & 2 ? 1 : -1, col: corner & 1 ? -1 : 1 }, 0.3 * out);
        scale = isSwim ? 1 - 0.35 * out : 0.65 * out;
      }
      if (scale < 0.05 || !isWanted(pen, at)) {
        continue;
      }
      if (pixel * OUTLINE_PIXELS <= 1) {
        placed(pen, at, 0, scale, () => paintShark(pen, data, index, way, color));
      } else {
        const [wide, high] =
          axis === "row" ? [0.45 * scale, 0.8 * scale] : [0.8 * scale, 0.45 * scale];
        context.fillRect(at.col - wide / 2, at.row - high / 2, wide, high);
      }
    }
  });
};

export function paintAngler(pen: Pen): void {
  const line = (
    color: "ink" | "brown" | "strongGreen",
    width: number,
    ...pairs: [number, number][]
  ) =>
    strokePath(
      pen,
      color,
      width,
      pairs.map(([row, col]) => ({ row, col })),
    );
  line("ink", 0.07, [0.4, -0.2], [0.16, -0.12], [0.4, -0.04]);
  line("brown", 0.04, [0.08, -0.05], [-0.4, 0.3]);
  line("ink", 0.015, [-0.4, 0.3], [0.4, 0.3]);
  line("strongGreen", 0.2, [-0.06, -0.12], [0.12, -0.12]);
  fillOval(pen, "amber", { row: -0.25, col: -0.12 }, 0.2);
  line("brown", 0.07, [-0.32, -0.27], [-0.38, -0.12], [-0.32, 0.03]);
}
