import type { Page } from "#layers/21611";
import { drawing } from "../../scene/drawing";
import type { Point } from "../../scene/geometry";
import { SHARK } from "../../scene/looks";
import type { Shape } from "../../scene/shapes";
import { spiralWalls } from "../../scene/spiral-walls";
import { SWATCH } from "../lesson";
import { paintCellNumbers, paintIce, paintLine, paintOnSpiral } from "./drawings";
import { layoutOf, pointOf } from "./layout";
import { type Band, type Marble, type Motion, motionOf } from "./motion";

const STRIKES = ["struck", "struck_some", "missed"];
const SECONDS: Record<string, number> = { packed: 0.9, rewrote: 1.8, overflowed: 1.8 };

/** The straight line shows this many cells before and after the first at which something happens. */
const [CELLS_BEFORE, CELLS_AFTER] = [8, 6];

const sharkOn = (at: Point): Shape => ({
  kind: "token",
  id: "shark",
  look: SHARK,
  at,
  color: "sky",
  size: 0.85,
});

export const scene: Page["scene"] = (setup, frame) => {
  const { size, spells } = setup;
  const { grid, spiral, line } = layoutOf(setup);
  const [centre, last] = [spiral[0] as Point, spiral.length - 1];
  const motion = motionOf(frame);
  const spell = STRIKES.includes(frame.event.id) ? spells[frame.state.spell - 1] : undefined;
  const isInView = motion.first + CELLS_AFTER <= line.slots;
  const skipped = isInView ? 0 : Math.min(motion.first - CELLS_BEFORE, last - line.slots);
  const { slot, slots } = line;
  return {
    grid,
    shapes: [
      drawing("ice", paintIce, centre, size, spell && pointOf(spell.last)),
      spiralWalls(centre, (size - 1) / 2, size > 15 ? 1 : 3),
      drawing("numbers", paintCellNumbers, centre, size, spiral),
      drawing("marbles", paintOnSpiral, centre, size, { spiral, motion }),
      drawing("line", paintLine, line.at, size, { motion, slot, slots, skipped, last }),
      sharkOn(centre),
    ],
    focus: spiral[motion.first] ?? centre,
    seconds: SECONDS[frame.event.id] ?? 1.3,
  };
};

const ROW = [0, 1, 2, 3].map((col) => ({ row: SWATCH.row, col }));

function still(values: number[], fate?: Marble["fate"], bands: Band[] = []): Motion {
  const marbles = values.map((value, place) => ({ value, from: place + 1, to: place + 1, fate }));
  return { marbles, bands, slide: [0, 1], first: 1 };
}

const inRow = (motion: Motion) => [
  drawing("marbles", paintOnSpiral, SWATCH, 3, { spiral: ROW, motion }),
];

const MIDDLE = { row: SWATCH.row, col: 2 };
const NUMBERED = [SWATCH, { row: 1.36, col: 1.32 }];
const LINE = { motion: still([2, 1]), slot: 0.5, slots: 2, skipped: 0, last: 2 };

export const legend: Page["legend"] = [
  { word: "legend.shark", shapes: [sharkOn(SWATCH)] },
  { word: "legend.marble", cols: 3, shapes: inRow(still([1, 2, 3])) },
  {
    word: "legend.walls",
    cols: 2,
    shapes: [
      spiralWalls(MIDDLE, 1, 3),
      { ...drawing("numbers", paintCellNumbers, SWATCH, 2, NUMBERED), scale: 3 },
    ],
  },
  { word: "legend.ice", cols: 2, shapes: [drawing("ice", paintIce, SWATCH, 2, MIDDLE)] },
  { word: "legend.removed", shapes: inRow(still([2], "breaks")) },
  {
    word: "legend.run",
    cols: 2,
    shapes: inRow(still([3, 3], undefined, [{ from: [1, 2], to: [1, 2], text: "" }])),
  },
  {
    word: "legend.line",
    cols: 2,
    shapes: [drawing("line", paintLine, { row: 0.9, col: 1.6 }, 2, LINE)],
  },
];
