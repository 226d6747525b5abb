import type { Page } from "#layers/14502";
import { cellText, chips, facts } from "../lesson";

export const codeLines: Page["codeLines"] = {
  improved: [2, 7],
  settled: [8],
  spread: [4, 5, 6],
  finished: [7, 8],
  other: [1],
};

export const inspect: Page["inspect"] = (_, { step, event, state }, say) => {
  const { tried, choices, safest } = event;
  const items = state.built.map((cell) => ({ text: cellText(cell, say) }));
  return [
    facts(say, { tried: `${tried}/${choices}`, safest: step > 0 ? safest : "–" }),
    chips(say, "built", items, 1),
  ];
};
