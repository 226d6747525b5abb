// A column for each day and a row for each job. The table of the best pay runs below them.
import type { Page } from "#layers/14501";
import { drawText, strokePath } from "../../scene/pen";
import type { Drawing, Shape } from "../../scene/shapes";
import type { ColorName } from "../../scene/theme";
import { tapping } from "../builder";

type Bar = Drawing<{ days: number; text: string; color: ColorName }>;

const paintBar: Bar["look"] = (pen, { at, data: { days, text, color } }) => {
  strokePath(pen, color, 0.7, [
    { ...at, col: at.col - 0.1 },
    { ...at, col: at.col + days - 0.9 },
  ]);
  drawText(
    pen,
    text,
    { ...at, col: at.col + (days - 1) / 2 },
    { size: 0.36, bold: true, on: color },
  );
};
const bar = (day: number, days: number, text: string, color: ColorName): Bar => ({
  kind: "drawing",
  id: `${day}`,
  look: paintBar,
  at: { row: day, col: day },
  reach: days,
  data: { days, text, color },
});
const label = (row: number, col: number, text: string, color: ColorName = "muted"): Shape => ({
  kind: "label",
  id: `${row} ${col} ${text}`,
  at: { row, col },
  text,
  size: Math.min(0.4, 1.5 / text.length),
  bold: true,
  color,
});
const tile = (row: number, col: number, color: ColorName, strength: number): Shape => ({
  kind: "tile",
  id: `${row} ${col} ${color}`,
  at: { row, col },
  color,
  strength,
});

const arrowThrough = (color: ColorName, pairs: [number, number][]): Shape => ({
  kind: "arrow",
  id: `${color} ${pairs}`,
  color,
  points: pairs.map(([row, col]) => ({ row, col })),
});

export const scene: Page["scene"] = (
  { jobs },
  { state: { day, next, best, resumes }, event: { id } },
) => {
  const [end, isOpen, isOver] = [
    jobs.length + 1,
    id === "compared" || id === "too_long",
    id === "finished",
  ];
  // `side` keeps the two apart where both come from the next day.
  const arrow = (from: number, drop: number, side: number, color: ColorName): Shape =>
    arrowThrough(color, [
      [end + 0.55, from + side],
      [end + drop, from + side],
      [end + drop, day - side],
      [end + 0.55, day - side],
    ]);
  const bars = jobs.map(({ length, pay }, index) => {
    const [start, isTaken] = [
      index + 1,
      isOver ? resumes[index] : index + 1 === day && id === "took",
    ];
    const color = start + length > end ? "red" : start === day && isOpen ? "amber" : "stone";
    return bar(
      start,
      Math.min(length, end + 1 - start),
      isTaken ? `✓${pay}` : `${pay}`,
      isTaken ? "strongGreen" : color,
    );
  });
  const columns = best.flatMap((most, index) => {
    const col = index + 1;
    const tint = Array.from({ length: end + 1 }, (_, row) =>
      tile(row, col, col === end ? "red" : "wall", col === end ? 0.12 : 0.06 * (col % 2)),
    );
    const value = col > day || (col === day && !isOpen) ? [label(end, col, `${most}`, "ink")] : [];
    return [
      ...tint,
      tile(end, col, "sky", col === day ? 0.55 : 0.18),
      label(0, col, `${col}`),
      ...value,
    ];
  });
  const skip = isOpen || id === "skipped" ? [arrow(day + 1, 0.95, -0.2, "blue")] : [];
  const take =
    id === "compared" || id === "took"
      ? [arrow(Math.min(next, end), 1.3, 0.2, id === "took" ? "strongGreen" : "amber")]
      : [];
  const shapes = [...columns, label(0, 0, "i"), label(end, 0, "dp"), ...bars, ...skip, ...take];
  return {
    grid: { rows: end + 2, cols: end + 1, first: 0, blank: true },
    shapes,
    focus: { row: day, col: day },
    seconds: isOpen ? 1.6 : 1,
  };
};

export const legend: Page["legend"] = [
  ...(["stone", "amber", "strongGreen", "red"] as const).map((color, index) => ({
    word: `legend.bar${index}`,
    shapes: [bar(1, 1, "", color)],
  })),
  ...(["blue", "amber"] as const).map((color, index) => ({
    word: `legend.arrow${index}`,
    shapes: [
      arrowThrough(color, [
        [1, 1.35],
        [1, 0.65],
      ]),
    ],
  })),
];

export const codeLines: Page["codeLines"] = {
  started: [1],
  too_long: [4],
  compared: [4, 5],
  skipped: [3],
  took: [5],
  finished: [6],
};

export const describe: Page["describe"] = ({ jobs }, { state }, { row, col }, say) => [
  col > 0 && col === row && row <= jobs.length && say("cell.job", { day: col, ...jobs[row - 1] }),
  col === row && Boolean(state.resumes[row - 1]) && say("legend.bar2"),
  col >= state.day && row === jobs.length + 1 && `dp[${col}] = ${state.best[col - 1]}`,
];

export const tools: Page["tools"] = [
  { id: "length", tap: ({ row, col }) => ({ action: "field", values: [1, col - row + 1, row] }) },
  tapping("raise", "add_pay", 10),
  tapping("lower", "add_pay", -10),
];

export const placesOf: Page["placesOf"] = ({ name, item }) =>
  name === "job" ? [{ row: item, col: item }] : [];
