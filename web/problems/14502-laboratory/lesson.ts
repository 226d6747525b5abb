import { includesCell } from "../../scene/cells";
import type { Point } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { cellText, type Lesson, type Say, type Widget } from "../lesson";
import type { Setup, State } from "./scene";

export { legend } from "./legend";

type Counts = Frame["event"] & { tried: number; choices: number; safest: number };

export const marks: Lesson["marks"] = { settled: { sign: "★", color: "strongGreen" } };

const CODE_LINES: Record<string, number[]> = {
  improved: [2, 7],
  settled: [8],
  spread: [4, 5, 6],
  finished: [7, 8],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [1];
}

export function inspect(_: Setup, { step, event, state }: Frame<State>, say: Say): Widget[] {
  const { tried, choices, safest } = event as Counts;
  const chips = state.built.map((cell) => ({ text: cellText(cell, say) }));
  return [
    {
      kind: "facts",
      facts: [
        [say("state.tried"), `${tried}/${choices}`],
        [say("state.safest"), step > 0 ? safest : "–"],
      ],
    },
    { kind: "chips", title: say("state.built"), chips, lines: 1 },
  ];
}

export function describe(
  { walls, sources }: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): string[] {
  const kinds = Object.entries({ wall: walls, source: sources, ...state });
  return kinds.filter(([, cells]) => includesCell(cells, at)).map(([kind]) => say(`cell.${kind}`));
}
