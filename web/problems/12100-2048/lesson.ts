import { type Point, samePoint, toPoint } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { ARROW_SIGNS, type Chip, type Lesson, type Say, type Widget } from "../lesson";
import type { Setup, State } from "./scene";

export { legend } from "./legend";

type Counts = Frame["event"] & { tried: number; sequences: number; best: number };

export const marks: Lesson["marks"] = { settled: { sign: "★", color: "strongGreen" } };

const CODE_LINES: Record<string, number[]> = {
  started: [1],
  improved: [2],
  settled: [4, 10],
  slid: [6, 7, 9],
  merged: [6, 7, 8, 9],
  finished: [8, 11],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [11];
}

export function inspect(_: Setup, { event, state }: Frame<State>, say: Say): Widget[] {
  const { tried, sequences, best } = event as Counts;
  const chips = state.moves.map(
    (way, index): Chip => ({
      tag: String(index + 1),
      text: `${ARROW_SIGNS[way]} ${say(`way.${way}`)}`,
      ...(index + 1 === state.played && { look: "current" }),
    }),
  );
  return [
    {
      kind: "facts",
      facts: [
        [say("state.tried"), `${tried}/${sequences}`],
        [say("state.best"), best],
      ],
    },
    { kind: "chips", title: say("state.moves"), chips, lines: 2 },
  ];
}

export function describe(
  _: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false)[] {
  const tile = state.tiles.find(({ cell }) => samePoint(toPoint(cell), at));
  if (!tile) {
    return [say("cell.vacant")];
  }
  return [
    say("cell.tile", { value: tile.value }),
    tile.merged && say("cell.merged"),
    tile.chosen && say("cell.chosen"),
  ];
}
