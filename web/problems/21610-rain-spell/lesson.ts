import type { Page, State } from "#layers/21610";
import { includesCell } from "../../scene/cells";
import { type Chip, chips, facts, signOf } from "../lesson";
import { BARRED, valueAt, WET } from "./paint-water";

const PHASES = ["drift", "rain", "copy", "rise"];
const MOST_COMMANDS = 5;

export const marks: Page["marks"] = {
  rose: { sign: "▴", color: "sky" },
  none_rose: { sign: "○", color: "amber" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  rained: [4, 5],
  copied: [6, 7],
  rose: [8, 9, 10],
  none_rose: [8, 9],
  finished: [12],
  other: [2, 3],
};

/** From the rain until new clouds rise, `cells` are the wet ones. */
const cloudsOf = ({ phase, cells }: State) => (phase === "rain" || phase === "copy" ? [] : cells);

const chipOf = (text: string, isPresent: boolean): Chip =>
  isPresent ? { text, tag: "▸", look: "current" } : { text };

export const inspect: Page["inspect"] = ({ commands }, { state }, say) => {
  const { phase, command, total } = state;
  const first = Math.max(0, command - 1);
  const coming = commands
    .slice(first, first + MOST_COMMANDS)
    .map(({ way, distance }, place) =>
      chipOf(`${signOf(way)} ${distance}`, place === 0 && PHASES.includes(phase)),
    );
  const phases = PHASES.map((each) => chipOf(say(`phase.${each}`), each === phase));
  return [
    facts(say, { command: `${command}/${commands.length}`, clouds: cloudsOf(state).length, total }),
    chips(say, "phases", phases, 1),
    chips(say, "commands", coming, 1),
  ];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const [change, wet] = [valueAt(state.changes, at), valueAt(state.wet, at)];
  return [
    say("cell.water", { amount: valueAt(state.water, at) }),
    change !== 0 && say(change > 0 ? "cell.gained" : "cell.lost", { amount: Math.abs(change) }),
    includesCell(cloudsOf(state), at) && say("legend.cloud"),
    wet === WET && say("legend.wet"),
    wet === BARRED && say("legend.barred"),
  ];
};
