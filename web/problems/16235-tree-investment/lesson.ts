import type { Page } from "#layers/16235";
import { type Chip, cellText, facts, type Look, shortened } from "../lesson";
import type { Plot } from "./layout";

type Group = Plot["trees"][number];

const FATES: Record<Group["fate"], { tag?: string; look?: Look }> = {
  living: {},
  parent: { tag: "●", look: "current" },
  new: { tag: "+", look: "added" },
  dead: { tag: "✕", look: "bad" },
};

export const marks: Page["marks"] = {
  died: { sign: "✕", color: "red" },
  seeded: { sign: "●", color: "strongGreen" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  bare: [3],
  fed: [3, 4],
  just_enough: [3, 4],
  rotted: [6],
  no_dead: [6],
  seeded: [7, 8],
  no_seed: [7],
  supplied: [9],
  finished: [9, 10],
  other: [3, 4, 5],
};

const chipOf = ({ age, count, fate }: Group): Chip => ({ text: `${age}×${count}`, ...FATES[fate] });

/** It lists the cell that the sentence is about, or else the one with the most ages. */
export const inspect: Page["inspect"] = ({ years }, { state }, say) => {
  const { year, living, died, born, plots, focus } = state;
  const listed =
    plots.find(({ cell }) => `${cell}` === `${focus}`) ??
    plots.reduce((most, plot) => (plot.trees.length > most.trees.length ? plot : most));
  return [
    facts(say, { year: `${year}/${years}`, living }),
    facts(say, { died, born }),
    {
      kind: "chips",
      title: say("state.ages", { cell: cellText(listed.cell, say) }),
      chips: shortened(listed.trees, 8, chipOf),
      lines: 2,
    },
  ];
};

export const describe: Page["describe"] = ({ size, supply }, { state }, { row, col }, say) => {
  const plot = state.plots[(row - 1) * size + col - 1];
  return plot
    ? [
        say("cell.food", { food: plot.food, supply: supply[row - 1]?.[col - 1] ?? 0 }),
        ...plot.trees.map(({ age, count, fate }) => say(`cell.${fate}`, { age, count })),
      ]
    : [];
};
