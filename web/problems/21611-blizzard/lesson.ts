import type { Page } from "#layers/21611";
import { ARROW_SIGNS, type Chip, chips, facts } from "../lesson";
import { numberAt } from "./layout";

const SPELLS_SHOWN = 5;

export const marks: Page["marks"] = {
  burst: { sign: "●", color: "brown" },
  chain: { sign: "◆", color: "red" },
};

export const codeLines: Page["codeLines"] = ({ event }) => {
  const lines: Record<string, number[]> = {
    started: [1],
    struck: [2, 3],
    struck_some: [2, 3],
    missed: [2, 3],
    packed: [event.wave ? 7 : 4],
    grouped: [8],
    rewrote: [9],
    overflowed: [9],
    nothing_left: [8, 9],
    finished: [10],
  };
  return lines[event.id] ?? [5, 6];
};

export const inspect: Page["inspect"] = ({ spells }, { state }, say) => {
  const { spell, score, line } = state;
  const first = Math.max(0, spell - 1);
  const coming = spells.slice(first, first + SPELLS_SHOWN).map(
    ({ way, reach }, index): Chip => ({
      text: `${ARROW_SIGNS[way]} ${reach}`,
      look: first + index + 1 === spell ? "current" : undefined,
    }),
  );
  const burst = state.burst.map((count, index) => ({ text: `${index + 1} × ${count}` }));
  const marbles = line.filter(Boolean).length;
  return [
    facts(say, { spell: `${spell}/${spells.length}`, marbles, score }),
    chips(say, "burst", burst, 1),
    chips(say, "spells", coming, 1),
  ];
};

export const describe: Page["describe"] = (setup, { state }, at, say) => {
  const number = numberAt(setup, at);
  const value = state.line[number - 1];
  return number === 0
    ? [say("legend.shark")]
    : [
        say("cell.number", { number }),
        value ? say("cell.marble", { value }) : false,
        state.removed.some((marble) => marble.number === number) && say("legend.removed"),
      ];
};
