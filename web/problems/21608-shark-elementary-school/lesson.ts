import type { Page, State } from "#layers/21608";
import { type CellPair, samePoint, toPoint } from "../../scene/geometry";
import { type Chip, cellText, chips, facts, shortened } from "../lesson";
import { rivalsOf } from "./scene";

const MOST_CHIPS = 4;

export const marks: Page["marks"] = { friends: { sign: "♥", color: "pink" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  counted: [2, 3, 4],
  counted_alone: [2, 3, 4],
  sat: [6],
  scored: [7, 8, 9, 10],
  other: [5],
};

const chosenOf = ({ options, choice }: State): State["options"] =>
  options.filter(({ cell }) => choice && samePoint(toPoint(cell), toPoint(choice.cell)));

export const inspect: Page["inspect"] = ({ pupils }, { state }, say) => {
  const pupil = pupils[(state.turn ?? 0) - 1];
  const likes = (pupil?.likes ?? []).map((number): Chip => {
    const seat = state.seated.find((each) => each.number === number);
    const text = String(number);
    return seat ? { text, tag: cellText(seat.cell, say) } : { text, look: "plain" };
  });
  const [chosen] = chosenOf(state);
  const best = shortened([...chosenOf(state), ...rivalsOf(state)], MOST_CHIPS, (option): Chip => {
    const chip = { tag: cellText(option.cell, say), text: `♥${option.liked} □${option.free}` };
    return option === chosen ? { ...chip, text: `${chip.text} ✓`, look: "current" } : chip;
  });
  return [
    facts(say, {
      seated: `${state.seated.length}/${pupils.length}`,
      pupil: pupil?.number ?? "–",
      total: state.scores.length > 0 ? state.total : "–",
    }),
    chips(say, "likes", likes, 2),
    chips(say, "best", best, 2),
  ];
};

export const describe: Page["describe"] = ({ side, pupils }, { state, event }, at, say) => {
  const waiting = event.id === "started" && pupils[(at.row - 1) * side + at.col - 1];
  if (waiting) {
    return [say("cell.waiting", { pupil: waiting.number, likes: waiting.likes.join(", ") })];
  }
  const isHere = ({ cell }: { cell: CellPair }) => samePoint(toPoint(cell), at);
  const pupil = state.seated.find(isHere);
  const option = state.options.find(isHere);
  const score = state.scores.find(isHere);
  return [
    pupil ? say("cell.pupil", { pupil: pupil.number }) : say("cell.free"),
    pupil?.isLiked && say("legend.liked"),
    option && say("cell.counts", { liked: option.liked, free: option.free }),
    rivalsOf(state).some(isHere) && say("legend.rival"),
    chosenOf(state).some(isHere) && say("legend.chosen"),
    score && say("cell.score", { points: score.points }),
  ];
};
