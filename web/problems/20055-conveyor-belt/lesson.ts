import type { Page } from "#layers/20055";
import { type Chip, chips, facts, shortened } from "../lesson";
import { positionAt } from "./layout";

const MOST_CHIPS = 10;

export const marks: Page["marks"] = { worn: { sign: "✕", color: "red" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  turned: [1, 2],
  turned_empty: [1, 2],
  rode_off: [3],
  walked_off: [7],
  loaded: [8],
  not_loaded: [8],
  checked: [9],
  stopped: [9],
  overshot: [9],
  other: [4, 5, 6],
};

export const inspect: Page["inspect"] = ({ limit }, { state }, say) => {
  const robots = shortened(state.robots, MOST_CHIPS, ({ position, deed }): Chip => {
    const text = String(position);
    const signs: Partial<Record<typeof deed, Chip>> = {
      new: { text, tag: "+", look: "added" },
      leaves: { text, look: "removed" },
      stepped: { text, tag: "→", look: "current" },
      faces_worn: { text, tag: "✕", look: "bad" },
      faces_robot: { text, tag: "…" },
    };
    return signs[deed] ?? { text };
  });
  return [
    facts(say, { round: state.round, worn: `${state.worn}/${limit}` }),
    chips(say, "robots", robots, 2),
  ];
};

export const describe: Page["describe"] = ({ length }, { state }, at, say) => {
  const position = positionAt(at, length);
  if (position === undefined) {
    return [];
  }
  const durability = state.durabilities[position - 1] ?? 0;
  const deed = state.robots.find((robot) => robot.position === position)?.deed;
  return [
    say("cell.plate", { position, durability }),
    deed && say(deed === "leaves" ? "cell.leaves" : "legend.robot"),
    (deed === "faces_worn" || deed === "faces_robot") && say(`legend.${deed}`),
    position === 1 && say("cell.on"),
    position === length && say("cell.off"),
  ];
};
