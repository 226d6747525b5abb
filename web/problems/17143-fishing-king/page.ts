import type { Page, State } from "#layers/17143";
import type { Point } from "../../scene/geometry";
import type { Shape, TokenLook } from "../../scene/shapes";
import { atCell, tapping } from "../builder";
import { chips, facts, SWATCH, shortened } from "../lesson";
import { CAUGHT, EATEN, type Pool, paintAngler, paintPool, SIGNS } from "./paint-pool";

const ANGLER: TokenLook = { draw: paintAngler, smallest: 26 };

/** With more meals than this, outlines would hide the pool. */
const MOST_MEALS = 60;

const anglerShape = (at: Point): Shape => ({ kind: "token", id: "angler", look: ANGLER, at });

const poolShape = (data: Pool["data"]): Pool => ({
  kind: "drawing",
  id: "pool",
  look: paintPool,
  at: SWATCH,
  reach: Math.max(data.rows, data.cols) + 1,
  data,
});

const withFate = ({ fates }: State["sharks"], fate: number): number[] =>
  [...fates.keys()].filter((index) => fates[index] === fate);

export const scene: Page["scene"] = ({ rows, cols }, { state: { angler, sharks }, event }) => {
  const cellOf = (index: number) => ({
    row: sharks.rows[index] ?? 1,
    col: sharks.cols[index] ?? 1,
  });
  const tile = (at: Point, color: "sky" | "amber" | "red"): Shape => ({
    ...{ kind: "tile", id: `${color} ${at.row},${at.col}`, at, color, strength: 0.2 },
    ...(color !== "sky" && { outline: "solid", during: event.id === "met" ? [0.85, 1] : [0, 0.2] }),
  });
  const [caught, meals] = [withFate(sharks, CAUGHT).map(cellOf), withFate(sharks, EATEN)];
  const column = Array.from({ length: angler && rows }, (_, row) => ({
    row: row + 1,
    col: angler,
  }));
  const isSwim = event.id === "swam" || event.id === "met";
  return {
    grid: { rows, cols, first: 1, numbered: true, headroom: 1.35 },
    shapes: [
      ...column.map((at) => tile(at, "sky")),
      ...caught.map((at) => tile(at, "amber")),
      ...(meals.length > MOST_MEALS
        ? []
        : meals.map((index) => ({ ...tile(cellOf(index), "red"), id: `meal ${angler} ${index}` }))),
      poolShape({ rows, cols, event: event.id, sharks }),
      anglerShape({ row: -0.45, col: Math.max(angler, 0.5) }),
    ],
    focus: { row: caught[0]?.row ?? 1, col: angler },
    seconds: isSwim ? 2 : event.id === "walked" ? 0.5 : 1,
  };
};

export const legend: Page["legend"] = [
  { word: "legend.angler", shapes: [anglerShape(SWATCH)] },
  {
    word: "legend.shark",
    shapes: [
      poolShape({
        rows: 2,
        cols: 2,
        event: "",
        sharks: {
          rows: [1],
          cols: [1],
          speeds: [2],
          headings: [3],
          sizes: [5],
          swum: [0],
          fates: [0],
        },
      }),
    ],
  },
  ...(["amber", "red"] as const).map((color, index) => ({
    word: `legend.fate${index + 1}`,
    shapes: [
      { kind: "tile", id: color, at: SWATCH, color, strength: 0.2, outline: "solid" } as const,
    ],
  })),
];

export const marks: Page["marks"] = { caught: { sign: "●", color: "brown" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  walked: [1],
  caught: [2],
  missed: [2],
  swam: [3, 4, 5],
  met: [3, 4, 5],
  ate: [6, 7],
  ate_several: [6, 7],
  finished: [8],
};

const slotsOf = ({ sizes, speeds, headings }: State["sharks"], index: number) => ({
  size: sizes[index] ?? 0,
  speed: speeds[index] ?? 0,
  sign: SIGNS[headings[index] ?? 0] ?? "",
});

export const inspect: Page["inspect"] = (_, { state: { angler, total, sharks } }, say) => {
  const free = withFate(sharks, 0);
  const listed = shortened(free, 8, (index) => {
    const { size, speed, sign } = slotsOf(sharks, index);
    return {
      tag: say("place.pair", { row: sharks.rows[index] ?? 1, col: sharks.cols[index] ?? 1 }),
      text: `${size} ${sign}${speed}`,
    };
  });
  return [
    facts(say, { second: angler, total, left: free.length }),
    chips(say, "sharks", listed, 3),
  ];
};

export const describe: Page["describe"] = (_, { state: { sharks } }, { row, col }, say) => {
  const words: (string | false)[] = [];
  for (
    let index = sharks.rows.indexOf(row);
    index >= 0;
    index = sharks.rows.indexOf(row, index + 1)
  ) {
    if (sharks.cols[index] === col) {
      const fate = sharks.fates[index];
      words.push(
        say("cell.shark", slotsOf(sharks, index)),
        Boolean(fate) && say(`legend.fate${fate}`),
      );
    }
  }
  return words;
};

export const tools: Page["tools"] = [
  { ...tapping("sharks", "shark"), erase: (cell) => atCell("remove", cell) },
  { ...tapping("speed", "faster"), type: (cell, digit) => atCell("speed", cell, digit) },
  tapping("size", "larger"),
  tapping("remove", "remove"),
];

export const dimensions: Page["dimensions"] = ({ rows, cols }) => [
  { name: "R", value: rows, set: (value) => ({ action: "resize", values: [value, cols] }) },
  { name: "C", value: cols, set: (value) => ({ action: "resize", values: [rows, value] }) },
];
