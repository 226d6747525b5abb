// The countries and their borders, each as one shape: the largest land has thousands of both.
import type { Setup, State } from "#layers/16234";
import { fillOf } from "../../scene/colors";
import { eased, HEADINGS, type Point, phase, shifted, toPoint } from "../../scene/geometry";
import { drawText, fill, fillOval, isWanted, type Pen, placed, stroke } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";

type Border = State["borders"][number];

export type Countries = Drawing<Pick<State, "people"> & Pick<Setup, "lowest" | "highest">>;

/** In the last, people walk through the borders of the step before, which then shut. */
export type Stage = "opens" | "unites" | "crosses";

export type Borders = Drawing<{ rows: number; cols: number; open: Border[]; stage: Stage }>;

/** The least size of a cell, in pixels, for its number and walls, and for figures and differences. */
const [NUMBER_PIXELS, FIGURE_PIXELS] = [19, 36];

const MOST_FIGURES = 4;
const CROSSING: [number, number] = [0, 0.8];

/** Half the width of an open gate, in cells. */
const GATE = 0.27;

const hasRoom = ({ pixel }: Pen, pixels: number): boolean => pixel * pixels <= 1;

function paintPerson(pen: Pen, at: Point, height: number, color: ColorName): void {
  placed(pen, at, 0, height, () => {
    fillOval(pen, color, { row: -0.3, col: 0 }, 0.4);
    pen.context.beginPath();
    pen.context.roundRect(-0.27, -0.05, 0.54, 0.55, [0.25, 0.25, 0.05, 0.05]);
    fill(pen, color);
  });
}

function paintCountry(pen: Pen, at: Point, people: number, highest: number): void {
  const text = String(Math.round(people));
  if (!hasRoom(pen, FIGURE_PIXELS)) {
    drawText(pen, text, at, { size: 0.46, color: "ink" });
    return;
  }
  drawText(pen, text, shifted(at, HEADINGS.north, 0.07), { size: 0.3, bold: true, color: "ink" });
  const figures = Math.ceil((MOST_FIGURES * people) / Math.max(highest, MOST_FIGURES));
  for (let index = 0; index < figures; index++) {
    const offset = { row: 0.2, col: 0.13 * (index - (figures - 1) / 2) };
    paintPerson(pen, shifted(at, offset), 0.18, "muted");
  }
}

/** A cell that is too small for its number shows it as a colour. */
export const paintCountries: Countries["look"] = (pen, { at, data }, before, progress) => {
  const { lowest, highest } = data;
  const moved = eased(phase(progress, ...CROSSING));
  data.people.forEach((cells, row) => {
    cells.forEach((now, col) => {
      const cell = shifted(at, { row, col });
      const people = now + ((before.data.people[row]?.[col] ?? now) - now) * (1 - moved);
      if (!hasRoom(pen, NUMBER_PIXELS)) {
        const share = (people - lowest) / Math.max(highest - lowest, 1);
        pen.context.fillStyle = fillOf(pen.theme, 0.65 * share);
        pen.context.fillRect(cell.col - 0.5, cell.row - 0.5, 1, 1);
      } else if (isWanted(pen, cell)) {
        paintCountry(pen, cell, people, highest);
      }
    });
  });
};

const middleOf = ({ cell, side }: Border): Point => shifted(toPoint(cell), HEADINGS[side], 0.5);
const keyOf = ({ row, col }: Point): number => 1000 * row + col;

/** Each wall is two leaves, which slide apart where the border is open. */
function paintWalls(pen: Pen, { at, data }: Borders, open: Border[], opening: number): void {
  const { context } = pen;
  const gates = new Set(open.map((border) => keyOf(middleOf(border))));
  const traceWall = (middle: Point, along: Point): void => {
    const gate = gates.has(keyOf(middle)) ? GATE * opening : 0;
    for (const way of isWanted(pen, middle) ? [-1, 1] : []) {
      context.moveTo(middle.col + way * gate * along.col, middle.row + way * gate * along.row);
      context.lineTo(middle.col + (way * along.col) / 2, middle.row + (way * along.row) / 2);
    }
  };
  context.beginPath();
  for (let row = 0; row < data.rows; row++) {
    for (let col = 0; col < data.cols; col++) {
      if (col > 0) {
        traceWall(shifted(at, { row, col: col - 0.5 }), HEADINGS.south);
      }
      if (row > 0) {
        traceWall(shifted(at, { row: row - 0.5, col }), HEADINGS.east);
      }
    }
  }
  stroke(pen, "wall", Math.max(0.03, pen.pixel));
}

/** Where walls would be too fine to see, a line joins the two countries instead. */
function paintLinks(pen: Pen, open: Border[], opening: number): void {
  const { context } = pen;
  context.beginPath();
  for (const border of open) {
    const [middle, way] = [middleOf(border), HEADINGS[border.side]];
    context.moveTo(middle.col - (opening * way.col) / 2, middle.row - (opening * way.row) / 2);
    context.lineTo(middle.col + (opening * way.col) / 2, middle.row + (opening * way.row) / 2);
  }
  context.lineCap = "butt";
  stroke(pen, "ink", Math.max(0.18, pen.pixel));
}

function paintGap(pen: Pen, border: Border, opening: number): void {
  if (!hasRoom(pen, FIGURE_PIXELS)) {
    fillOval(pen, "strongGreen", middleOf(border), 0.22 * opening);
    return;
  }
  const text = String(border.gap);
  placed(pen, middleOf(border), 0, opening, () => {
    fillOval(pen, "strongGreen", { row: 0, col: 0 }, text.length > 2 ? 0.44 : 0.34, 0.3);
    drawText(pen, text, { row: 0, col: 0 }, { size: 0.21, bold: true, on: "strongGreen" });
  });
}

/** Two walk in file, from the country with more people. */
function paintWalkers(pen: Pen, border: Border, progress: number): void {
  for (const delay of [0, 0.3]) {
    const walked = phase(progress, delay, delay + 0.5);
    if (walked > 0 && walked < 1) {
      const at = shifted(middleOf(border), HEADINGS[border.side], 0.6 * (walked - 0.5));
      paintPerson(pen, at, 0.3 * Math.min(1, 2 * Math.sin(Math.PI * walked)), "ink");
    }
  }
}

export const paintBorders: Borders["look"] = (pen, shape, before, progress) => {
  const { stage } = shape.data;
  const crosses = stage === "crosses";
  const { open } = (crosses ? before : shape).data;
  if (!hasRoom(pen, NUMBER_PIXELS)) {
    // They give way to the unions' outlines: both together would hide the land.
    paintLinks(pen, shape.data.open, stage === "opens" ? eased(progress) : 1 - progress);
    return;
  }
  const opening = {
    opens: eased(progress),
    unites: 1,
    crosses: 1 - phase(progress, CROSSING[1], 1),
  }[stage];
  paintWalls(pen, shape, open, opening);
  for (const border of open.filter((each) => isWanted(pen, middleOf(each)))) {
    if (crosses) {
      paintWalkers(pen, border, progress);
    } else {
      paintGap(pen, border, opening);
    }
  }
};
