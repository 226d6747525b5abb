// Straight flights on a board whose opposite edges are joined.
import { between, eased, type Point, shifted } from "./geometry";
import { fillOval, strokePath } from "./pen";
import { covering } from "./pieces";
import type { Drawing, Grid } from "./shapes";
import type { ColorName } from "./theme";

/** `to` is on the board, and `from` is at most one lap before it, so it may be outside. */
export interface Flight {
  from: Point;
  to: Point;
  color: ColorName;
}

type Flights = Drawing<{ flights: Flight[]; rows: number; cols: number }>;

/** More lines than this would hide the board. */
const MOST_FLIGHTS = 16;

const paintFlights: Flights["look"] = (pen, { at, data: { flights, rows, cols } }, _, progress) => {
  const { context } = pen;
  const width = Math.max(0.035, 1.5 * pen.pixel);
  context.beginPath();
  context.rect(at.col - 0.5, at.row - 0.5, cols, rows);
  context.clip();
  context.globalAlpha *= 0.6;
  context.setLineDash([width, 2.5 * width]);
  for (const { from, to, color } of flights) {
    const reached = between(from, to, eased(progress));
    // A copy that is one lap away shows the part beyond an edge.
    for (const row of new Set([0, rows * Math.sign(to.row - from.row)])) {
      for (const col of new Set([0, cols * Math.sign(to.col - from.col)])) {
        const start = shifted(from, { row, col });
        strokePath(pen, color, width, [start, shifted(reached, { row, col })]);
        fillOval(pen, color, start, 4 * width);
      }
    }
  }
};

/** A dotted line that grows behind each. Give the shape on every step, or it only fades in. */
export function flightsOn(grid: Grid, flights: Flight[]): Flights {
  const { rows, cols } = grid;
  const data = { flights: flights.length > MOST_FLIGHTS ? [] : flights, rows, cols };
  return { kind: "drawing", id: "flights", look: paintFlights, ...covering(grid), data };
}
