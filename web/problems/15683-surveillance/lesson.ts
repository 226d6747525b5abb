import {
  type CellPair,
  type Direction,
  type Point,
  samePoint,
  toPoint,
} from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { ARROW_SIGNS, cellText, type Lesson, type Say, type Widget } from "../lesson";
import type { Camera, Setup, State } from "./scene";

export { legend } from "./legend";

type Counts = Frame["event"] & { tried: number; settings: number; fewest: number };

export const marks: Lesson["marks"] = { settled: { sign: "★", color: "strongGreen" } };

const CODE_LINES: Record<string, number[]> = {
  started: [1],
  improved: [2, 3, 4],
  settled: [5, 6, 7],
  switched_on: [6],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [8];
}

const waysOf = ({ looks }: Camera) => Object.keys(looks) as Direction[];

export function inspect(_: Setup, { step, event, state }: Frame<State>, say: Say): Widget[] {
  const { tried, settings, fewest } = event as Counts;
  const chips = state.cameras.map((camera) => ({
    tag: cellText(camera.cell, say),
    text:
      waysOf(camera)
        .map((way) => ARROW_SIGNS[way])
        .join("") || "–",
  }));
  return [
    {
      kind: "facts",
      facts: [
        [say("state.tried"), `${tried}/${settings}`],
        [say("state.fewest"), step > 0 ? fewest : "–"],
      ],
    },
    { kind: "chips", title: say("state.cameras"), chips, lines: 3 },
  ];
}

export function describe(
  { walls }: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false)[] {
  const isHere = (cell: CellPair) => samePoint(toPoint(cell), at);
  const camera = state.cameras.find(({ cell }) => isHere(cell));
  if (camera) {
    return [
      say("cell.camera", { type: camera.type }),
      ...waysOf(camera).map((way) => say(`direction.${way}`)),
    ];
  }
  return [
    say(
      walls.some(isHere) ? "cell.wall" : state.blind.some(isHere) ? "cell.blind" : "cell.watched",
    ),
  ];
}
