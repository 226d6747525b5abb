import type { Page, State } from "#layers/23291";
import { samePoint } from "../../scene/geometry";
import { type Chip, chips, facts, shortened } from "../lesson";
import { wholeRow } from "./layout";

export const marks: Page["marks"] = { tested: { sign: "◆", color: "blue" } };

export const codeLines: Page["codeLines"] = ({ state: { phase, folds, even, pile } }) => {
  const sharing = folds > 0 ? [8] : [6];
  return {
    start: [1],
    feed: [2],
    roll: pile.width === 1 ? [3, 4, 5] : [4, 5],
    stop: [4],
    share: sharing,
    line_up: sharing,
    fold: [7],
    test: even ? [1, 9] : [1],
  }[phase];
};

const STAGES = ["feed", "roll", "share", "line_up", "fold", "share", "line_up", "test"];
const MOST_CHIPS = 12;

function stageOf({ phase, folds }: State): number {
  const stage = phase === "stop" ? "roll" : phase;
  return folds > 0 ? STAGES.lastIndexOf(stage) : STAGES.indexOf(stage);
}

export const inspect: Page["inspect"] = ({ limit }, { state }, say) => {
  const { round, least, most, even, bowls } = state;
  const stages = STAGES.map((stage, place): Chip => {
    const text = say(`stage.${stage}`);
    return place === stageOf(state) ? { text, tag: say("state.now"), look: "current" } : { text };
  });
  const counts = shortened(bowls, MOST_CHIPS, ({ fish, before }): Chip => {
    const text = String(fish);
    return fish === before ? { text } : { text, tag: `${before} →`, look: "current" };
  });
  return [
    facts(say, {
      round,
      extremes: `${least}–${most}`,
      spread: `${most - least} ${even ? "≤" : ">"} ${limit}`,
    }),
    chips(say, "phases", stages, 2),
    chips(say, "fish", counts, 4),
  ];
};

export const describe: Page["describe"] = (setup, { state }, at, say) => {
  const { placeOf } = wholeRow(setup);
  return state.bowls
    .filter(({ cell }) => samePoint(placeOf(cell), at))
    .flatMap(({ fish, before }) => [
      say("cell.bowl", { fish }),
      fish !== before &&
        say(fish > before ? "cell.gained" : "cell.lost", { amount: Math.abs(fish - before) }),
    ]);
};
