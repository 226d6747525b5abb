// All the scents are one shape, which fades from the step before.
import type { State } from "#layers/19237";
import { eased, type Point } from "../../scene/geometry";
import { drawText, fill, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";

export type Scents = Drawing<Pick<State, "owners" | "counters"> & { duration: number }>;

const RIVAL_COLORS = ["red", "strongGreen", "pink", "brown", "wall"] as const;

/** The least size of a cell, in pixels, for a scent's owner, and for its cloud and counter. */
const [OWNER_PIXELS, CLOUD_PIXELS] = [18, 26];

export function colorOf(number: number): ColorName {
  return number === 1 ? "blue" : (RIVAL_COLORS[(number - 2) % RIVAL_COLORS.length] ?? "red");
}

function paintCloud(pen: Pen, color: ColorName): void {
  const { context } = pen;
  context.beginPath();
  context.arc(-0.17, 0.04, 0.13, 0.5 * Math.PI, 1.5 * Math.PI);
  context.arc(0, -0.06, 0.17, 1.06 * Math.PI, 1.94 * Math.PI);
  context.arc(0.17, 0.04, 0.13, 1.5 * Math.PI, 0.5 * Math.PI);
  context.closePath();
  fill(pen, "paper");
  stroke(pen, color, 0.03);
}

function paintWords(pen: Pen, at: Point, owner: number, counter: number): void {
  const text = String(owner);
  if (pen.pixel * CLOUD_PIXELS <= 1) {
    const middle = { row: at.row - 0.04, col: at.col };
    placed(pen, middle, 0, 1, () => paintCloud(pen, colorOf(owner)));
    drawText(pen, text, middle, { size: 0.25, bold: true, color: colorOf(owner) });
    const digits = String(counter);
    const corner = { row: at.row + 0.36, col: at.col + 0.43 - 0.07 * digits.length };
    drawText(pen, digits, corner, { size: Math.max(0.22, 8 * pen.pixel), color: "ink" });
  } else if (pen.pixel * OWNER_PIXELS <= 1) {
    drawText(pen, text, at, { size: 0.36, color: "muted" });
  }
}

export const paintScents: Scents["look"] = (pen, { data }, { data: before }, progress) => {
  const { context, theme } = pen;
  const [alpha, moved] = [context.globalAlpha, eased(progress)];
  const strength = (counter: number) =>
    counter && 0.12 + (0.26 * counter) / Math.max(counter, data.duration);
  data.owners.forEach((line, row) => {
    line.forEach((owner, col) => {
      const at = { row: row + 1, col: col + 1 };
      const shown = owner || (before.owners[row]?.[col] ?? 0);
      if (!shown || !isWanted(pen, at)) {
        return;
      }
      const [from, to] = [before.counters[row]?.[col] ?? 0, data.counters[row]?.[col] ?? 0];
      const mixed = (start: number, end: number) => alpha * (start + (end - start) * moved);
      context.globalAlpha = mixed(strength(from), strength(to));
      context.fillStyle = theme[colorOf(shown)];
      context.fillRect(at.col - 0.48, at.row - 0.48, 0.96, 0.96);
      context.globalAlpha = mixed(Math.sign(from), Math.sign(to));
      paintWords(pen, at, shown, progress < 0.5 && from ? from : to);
    });
  });
};
