import type { Page } from "#layers/20056";
import { type CellPair, samePoint, toPoint } from "../../scene/geometry";
import { type Chip, cellText, chips, facts, shortened, signOf } from "../lesson";
import type { Crowd } from "./pieces";

export const marks: Page["marks"] = {
  split: { sign: "✚", color: "red" },
  vanished: { sign: "○", color: "stone" },
};

export const codeLines: Page["codeLines"] = ({ event, state: { phase } }) => {
  if (event.id === "split") {
    return [6, 8, event.ways === "straight" ? 9 : 10];
  }
  return { start: [1], fly: [2, 3], merge: [4, 5], split: [6, 7], end: [11] }[phase];
};

function sumsText({ sums, parts }: Crowd): string {
  if (parts?.vanish) {
    return `m ${sums?.mass}→0`;
  }
  return parts
    ? `m ${sums?.mass}→${parts.mass} s ${sums?.speed}→${parts.speed}`
    : `m ${sums?.mass} s ${sums?.speed}`;
}

export const inspect: Page["inspect"] = ({ rounds }, { state }, say) => {
  const { round, total, balls, crowds, told } = state;
  const merged = shortened(
    crowds.filter(({ sums }) => sums),
    4,
    (crowd): Chip => ({
      tag: cellText(crowd.cell, say),
      text: sumsText(crowd),
      look: crowd === crowds[told] ? "current" : undefined,
    }),
  );
  const listed = shortened(balls, 8, ({ cell, mass, way, speed }) => ({
    tag: cellText(cell, say),
    text: `${mass} ${signOf(way)}${speed}`,
  }));
  return [
    facts(say, { round: `${round}/${rounds}`, count: balls.length, total }),
    chips(say, "crowds", merged, 2),
    chips(say, "balls", listed, 3),
  ];
};

export const describe: Page["describe"] = (_, { state: { phase, balls, crowds } }, at, say) => {
  const isHere = ({ cell }: { cell: CellPair }) => samePoint(toPoint(cell), at);
  const { sums, parts } = crowds.find(isHere) ?? {};
  if (sums && phase === "merge") {
    return [say("cell.merged", { count: sums.count, mass: sums.mass })];
  }
  return [
    parts?.vanish && say("legend.smoke"),
    ...balls
      .filter(isHere)
      .map(({ mass, speed, way }) =>
        say("cell.ball", { mass, speed, way: say(`direction.${way}`) }),
      ),
  ];
};
