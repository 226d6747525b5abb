import type { Point } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import type { Chip, Lesson, Say, Widget } from "../lesson";
import type { Setup, State } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { swallowed: { sign: "▾", color: "blue" } };

const CODE_LINES: Record<string, number[]> = {
  spread: [2, 3, 4, 5, 6, 7],
  blew: [8, 9],
  finished: [8, 9, 10],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [1];
}

export function inspect({ seconds }: Setup, { step, state }: Frame<State>, say: Say): Widget[] {
  const phases = ["spread", "wind"].map(
    (phase, place): Chip =>
      step > 0 && (step - 1) % 2 === place
        ? { text: say(`state.${phase}`), tag: say("state.now"), look: "current" }
        : { text: say(`state.${phase}`) },
  );
  return [
    {
      kind: "facts",
      facts: [
        [say("state.second"), `${state.second}/${seconds}`],
        [say("state.total"), state.total],
        [say("state.swallowed"), state.swallowed],
      ],
    },
    { kind: "chips", title: say("state.phases"), chips: phases, lines: 1 },
  ];
}

export function describe(
  { purifier }: Setup,
  { state }: Frame<State>,
  { row, col }: Point,
  say: Say,
): string[] {
  const isPurifier = col === 1 && (row === purifier || row === purifier + 1);
  return [isPurifier ? say("cell.purifier") : String(state.dust[row - 1]?.[col - 1])];
}
