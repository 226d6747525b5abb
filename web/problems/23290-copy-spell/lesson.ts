import type { Page, State } from "#layers/23290";
import { includesCell } from "../../scene/cells";
import { type Chip, chips, facts, shortened, signOf } from "../lesson";
import { shortCount } from "./fish";

const MOST_PATHS = 5;

export const marks: Page["marks"] = {
  ate: { sign: "●", color: "brown" },
  shut_in: { sign: "✕", color: "red" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  noted: [2],
  swam: [5, 6],
  planned: [7, 8],
  broke_tie: [7, 8],
  found_nothing: [7, 8],
  ate: [9],
  went_hungry: [9],
  faded: [10],
  smells_ended: [10],
  copied: [11],
  finished: [11, 12],
  other: [3, 4],
};

export const inspect: Page["inspect"] = ({ rounds }, { state }, say) => {
  const [chosen] = state.paths;
  const paths = shortened(state.paths, MOST_PATHS, (path): Chip => {
    const text = path.steps.map(({ way }) => signOf(way)).join("");
    return path === chosen ? { text, tag: "✓", look: "current" } : { text };
  });
  const tiles = state.counts.flatMap((line, row) =>
    line.map((count, col) => ({
      row,
      col,
      text: shortCount(count),
    })),
  );
  return [
    facts(say, { round: `${state.round}/${rounds}`, total: state.total, waiting: state.waiting }),
    chips(say, "paths", paths, 1),
    { kind: "figures", figures: [{ title: say("state.counts"), tiles }] },
  ];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const isHere = ({ cell }: State["fish"][number]) => includesCell([cell], at);
  const copies = state.noted.filter(isHere).reduce((sum, { count }) => sum + count, 0);
  const left = state.smell[at.row - 1]?.[at.col - 1] ?? 0;
  const path = state.paths[0]?.steps.map(({ cell }) => cell) ?? [];
  return [
    includesCell([state.shark], at) && say("legend.shark"),
    ...state.fish
      .filter(isHere)
      .map(({ count, heading }) =>
        say("cell.fish", { count, direction: say(`direction.${heading}`) }),
      ),
    state.waiting > 0 && copies > 0 && say("cell.copies", { count: copies }),
    left > 0 && say("cell.smell", { left }),
    includesCell(path, at) && say("legend.path"),
  ];
};
