import type { Frame, Setup, State } from "#layers/15683";
import { tokensOn, wallsOn } from "../../scene/cells";
import { type CellPair, type Direction, HEADINGS, shifted, toPoint } from "../../scene/geometry";
import { CAMERA, CROSSED_EYE, LENS } from "../../scene/looks";
import { paintBeam } from "../../scene/paint-beam";
import type { Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH_CELL } from "../lesson";

export type Camera = State["cameras"][number];

const CLOCKWISE = Object.keys(HEADINGS) as Direction[];

/** How each type is drawn until it is switched on. */
const RESTING: Direction[][] = [
  ["east"],
  ["east", "west"],
  ["north", "east"],
  ["west", "north", "east"],
  CLOCKWISE,
];

/** The lenses turn first, and the light follows. */
const LIGHTING: [number, number] = [0.4, 0.8];

/** Clockwise from the widest gap, so that from one setting to the next they all turn together. */
function lensesOf({ looks }: Camera): Direction[] {
  const start = CLOCKWISE.findIndex(
    (way, at) => way in looks && !(`${CLOCKWISE.at(at - 1)}` in looks),
  );
  return [...CLOCKWISE.slice(start), ...CLOCKWISE.slice(0, start)].filter((way) => way in looks);
}

function beamShapes({ cell, looks }: Camera): Shape[] {
  return Object.entries(looks).flatMap(([way, length]): Shape[] => {
    const reach = (cells: number) => shifted(toPoint(cell), HEADINGS[way as Direction], cells);
    const [id, from, to] = [`beam ${cell} ${way}`, reach(0.44), reach(length + 0.5)];
    return length > 0 ? [{ kind: "beam", look: paintBeam, id, from, to, during: LIGHTING }] : [];
  });
}

function cameraShapes(camera: Camera): Shape[] {
  const { cell, type } = camera;
  const lenses = lensesOf(camera);
  const isOn = lenses.length > 0;
  const part = { kind: "token", at: toPoint(cell), color: isOn ? "blue" : "muted" } as const;
  return [
    ...(isOn ? lenses : (RESTING[type - 1] ?? [])).map(
      (facing, index): Shape => ({ ...part, id: `lens ${cell} ${index}`, look: LENS, facing }),
    ),
    { ...part, id: `camera ${cell}`, look: CAMERA, text: String(type) },
  ];
}

const blindShapes = (cells: CellPair[]): Shape[] =>
  tokensOn(cells, "blind", { look: CROSSED_EYE, color: "red", size: 0.5, during: LIGHTING });

export function scene({ rows, cols, walls }: Setup, { state, event }: Frame): Scene {
  const isOn = event.id !== "started" && event.id !== "settled";
  const grid = { rows, cols, first: 1, numbered: true, walled: true };
  return {
    grid,
    shapes: [
      wallsOn(walls, grid),
      ...blindShapes(isOn ? state.blind : []),
      ...state.cameras.flatMap(beamShapes),
      ...state.cameras.flatMap(cameraShapes),
    ],
    focus: toPoint(state.cameras[0]?.cell ?? [1, 1]),
    seconds: 1.1,
  };
}

const LIT: Camera = { cell: SWATCH_CELL, type: 1, looks: { east: 1 } };

export const legend: LegendEntry[] = [
  { word: "legend.lit", cols: 2, shapes: [...beamShapes(LIT), ...cameraShapes(LIT)] },
  { word: "legend.unlit", shapes: cameraShapes({ cell: SWATCH_CELL, type: 2, looks: {} }) },
  { word: "cell.blind", shapes: blindShapes([SWATCH_CELL]) },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
];
