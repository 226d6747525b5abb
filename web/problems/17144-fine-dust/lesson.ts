import type { Frame, Page, Setup } from "#layers/17144";
import type { Point } from "../../scene/geometry";
import { type Chip, chips, facts, type Say } from "../lesson";

export const marks: Page["marks"] = { swallowed: { sign: "▾", color: "blue" } };

export const codeLines: Page["codeLines"] = {
  spread: [2, 3, 4, 5, 6, 7],
  blew: [8, 9],
  finished: [8, 9, 10],
  other: [1],
};

export const inspect: Page["inspect"] = ({ seconds }, { step, state }, say) => {
  const phases = ["spread", "wind"].map(
    (phase, place): Chip =>
      step > 0 && (step - 1) % 2 === place
        ? { text: say(`state.${phase}`), tag: say("state.now"), look: "current" }
        : { text: say(`state.${phase}`) },
  );
  return [
    facts(say, {
      second: `${state.second}/${seconds}`,
      total: state.total,
      swallowed: state.swallowed,
    }),
    chips(say, "phases", phases, 1),
  ];
};

export function describe(
  { purifier }: Setup,
  { state }: Frame,
  { row, col }: Point,
  say: Say,
): string[] {
  const isPurifier = col === 1 && (row === purifier || row === purifier + 1);
  return [isPurifier ? say("cell.purifier") : String(state.dust[row - 1]?.[col - 1])];
}
