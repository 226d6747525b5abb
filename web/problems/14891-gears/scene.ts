import type { Frame, Setup, State } from "#layers/14891";
import { type Point, shifted } from "../../scene/geometry";
import { BLOCK } from "../../scene/looks";
import { paintGear } from "../../scene/paint-gear";
import type { Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH } from "../lesson";
import { GRID, hubOf } from "./layout";

type GearState = State["gears"][number];

export const turnSign = (turn: number): string => (turn > 0 ? "↻" : "↺");

const toothOf = (pole: number) => ({ text: String(pole), color: pole ? "blue" : "red" }) as const;

function gearShapes(poles: number[], gear: number, { turned, points }: GearState): Shape[] {
  const at = hubOf(gear);
  const teeth = poles.map(toothOf);
  const label = { kind: "label", size: 0.5, bold: true } as const;
  return [
    { kind: "gear", look: paintGear, id: `gear ${gear}`, at, teeth, turned },
    { ...label, id: `number ${gear}`, at, text: String(gear), color: "ink" },
    {
      ...label,
      id: `points ${gear} ${points}`,
      at: shifted(at, { row: 2, col: 0 }),
      text: `+${points}`,
      color: points ? "ink" : "muted",
      during: [0.7, 1],
    },
  ];
}

function contactShapes(id: string, at: Point, signAt: Point, passes: boolean): Shape[] {
  const [color, text] = passes ? (["strongGreen", "≠"] as const) : (["muted", "="] as const);
  return [
    { kind: "tile", id, at, color, strength: 0.25, outline: passes ? "solid" : "dashed" },
    { kind: "label", id: `${id} sign`, at: signAt, text, size: 0.7, bold: true, color },
  ];
}

/** The decision spreads outwards from the named gear, one contact after another. */
function decisionShapes({ gears, contacts, commandsDone }: State, named: number): Shape[] {
  const when = (reach: number): [number, number] => [0.25 * reach, 0.25 * reach + 0.2];
  const arrows = gears.flatMap(({ turn }, index): Shape[] => {
    const [gear, text] = [index + 1, turnSign(turn)];
    const at = shifted(hubOf(gear), { row: -2, col: 0 });
    const color = gear === named ? "ink" : "strongGreen";
    const look = {
      size: gear === named ? 1 : 0.65,
      bold: true,
      during: when(Math.abs(gear - named)),
    };
    return turn
      ? [{ ...look, kind: "label", id: `turn ${commandsDone} ${gear}`, at, text, color }]
      : [];
  });
  const verdicts = contacts.flatMap((contact, index): Shape[] => {
    const at = shifted(hubOf(index + 1), { row: 0, col: 1.5 });
    const [id, during] = [`contact ${commandsDone} ${index}`, when(Math.abs(index + 1.5 - named))];
    const signAt = shifted(at, { row: -1.6, col: 0 });
    return contact === "unreached"
      ? []
      : contactShapes(id, at, signAt, contact === "passes").map((shape) => ({ ...shape, during }));
  });
  return [...arrows, ...verdicts];
}

export function scene({ poles, commands }: Setup, { state }: Frame): Scene {
  const named = state.contacts.length > 0 ? commands[state.commandsDone]?.gear : undefined;
  return {
    grid: GRID,
    shapes: [
      ...state.gears.flatMap((gear, index) => gearShapes(poles[index] ?? [], index + 1, gear)),
      ...(named ? decisionShapes(state, named) : []),
    ],
    focus: hubOf(named ?? commands[state.commandsDone - 1]?.gear ?? 1),
    seconds: named ? 1.5 : 1.1,
  };
}

const TOOTH = { kind: "token", id: "tooth", look: BLOCK, at: SWATCH } as const;

export const legend: LegendEntry[] = [
  { word: "cell.pole0", shapes: [{ ...TOOTH, ...toothOf(0) }] },
  { word: "cell.pole1", shapes: [{ ...TOOTH, ...toothOf(1) }] },
  { word: "legend.passes", shapes: contactShapes("contact", SWATCH, SWATCH, true) },
  { word: "legend.stops", shapes: contactShapes("contact", SWATCH, SWATCH, false) },
  {
    word: "legend.points",
    shapes: [
      { kind: "label", id: "points", at: SWATCH, text: "+4", size: 0.5, color: "ink", bold: true },
    ],
  },
];
