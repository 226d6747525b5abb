import type { Page, State } from "#layers/5373";
import type { Point } from "../../scene/geometry";
import type { Drawing, Label, Painter } from "../../scene/shapes";
import { SWATCH } from "../lesson";
import { drawStripFrame, NET_CENTRE, paintNet, placing, pointOf } from "./paint-net";
import { paintSolid, type Solid } from "./paint-solid";
import { COLORS, drawSpinArrow, FACES, type Picture } from "./picture";

/** Opposite corners, so that each face is in view on one of the two cubes. */
const FROM_FRONT: Solid["view"] = [-0.62, 0.52];
const FROM_BACK: Solid["view"] = [Math.PI - 0.62, -0.52];
const FROM_ABOVE: Solid["view"] = [0, 1.1];

export const topRowsOf = ({ stickers }: State): string[] =>
  [0, 3, 6].map((first) =>
    stickers
      .slice(first, first + 3)
      .map((color) => COLORS[color])
      .join(""),
  );

function drawing<Data>(look: Painter<Drawing<Data>>, at: Point, reach: number, data: Data) {
  return { kind: "drawing", id: `${at.row},${at.col}`, look, at, reach, data } as const;
}

/** The step's move, the moves to come, and the rows that are printed. */
function captions(state: State): Label[] {
  const isMove = state.phase === "turned";
  const label = (text: string, row: number, col: number, size: number): Label => ({
    ...{ kind: "label", id: `${row},${col} ${text}`, at: { row, col }, text, size },
    ...{ color: row < 9 ? "ink" : "muted", bold: row < 9, during: [0, 0.08] },
  });
  const coming = state.moves.slice(Number(isMove)).slice(0, 4);
  return [
    ...state.moves.slice(0, Number(isMove)).map((move) => label(move, 2.2, 6.5, 1.3)),
    ...coming.map((move, index) => label(move, 12, 7.8 + 1.4 * index, 0.62)),
    ...(state.phase === "printed" ? topRowsOf(state) : []).map((text, row) =>
      label([...text].join(" "), pointOf(3 * row).row, 8, 0.8),
    ),
  ];
}

export const scene: Page["scene"] = ({ rings }, { step, state }) => {
  const { stickers, spin, shift, phase, moves } = state;
  const face = phase === "turned" ? FACES.indexOf(moves[0]?.charAt(0) ?? "U") : 0;
  const picture: Picture = { step, stickers, turn: { face, ring: rings[face] ?? [], spin, shift } };
  const view = phase === "printed" ? FROM_ABOVE : FROM_FRONT;
  return {
    grid: { rows: 14, cols: 14, first: 0, blank: true },
    shapes: [
      drawing<Solid>(paintSolid, { row: 2.2, col: 2.3 }, 3, { ...picture, view }),
      drawing<Solid>(paintSolid, { row: 2.2, col: 10.7 }, 3, { ...picture, view: FROM_BACK }),
      drawing(paintNet, NET_CENTRE, 8, picture),
      ...captions(state),
    ],
    focus: pointOf(9 * face + 4),
    seconds: phase === "turned" ? 1.8 : 1.2,
  };
};

const spinSign: Painter<Drawing<null>> = (pen, { at }) =>
  drawSpinArrow(pen, placing(at, 0, 0.6), 1);
const stripSign: Painter<Drawing<null>> = (pen, { at }) =>
  drawStripFrame(pen, placing(at, 0, 0.45));

const SOLVED: Picture = {
  step: 0,
  stickers: Array.from({ length: 54 }, (_, place) => Math.floor(place / 9)),
  turn: { face: 0, ring: [], spin: 0, shift: 0 },
};

const solidSign = (view: Solid["view"]) => [
  { ...drawing<Solid>(paintSolid, SWATCH, 1, { ...SOLVED, view }), scale: 0.2 },
];

export const legend: Page["legend"] = [
  { word: "legend.front", shapes: solidSign(FROM_FRONT) },
  { word: "legend.back", shapes: solidSign(FROM_BACK) },
  { word: "legend.net", shapes: [{ ...drawing(paintNet, SWATCH, 1, SOLVED), scale: 0.085 }] },
  { word: "legend.spin", shapes: [drawing(spinSign, SWATCH, 1, null)] },
  { word: "legend.strip", cols: 2, shapes: [drawing(stripSign, { row: 1, col: 1.4 }, 1, null)] },
];
