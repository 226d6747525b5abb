import type { Page, State } from "#layers/13460";
import { ARROW_SIGNS, cellText, chips, facts, type Look, type Widget } from "../lesson";
import type { Verdict } from "./scene";

export const codeLines: Page["codeLines"] = {
  searched: [3, 4, 5, 8],
  searched_in_vain: [3, 4, 5],
  found: [5, 7],
  capped: [3, 9],
  stuck: [2, 9],
  tilted: [5],
  escaped: [5, 7],
  other: [1],
};

const LOOKS: Record<Verdict, Look> = {
  queued: "added",
  wins: "current",
  blue_drops: "bad",
  seen: "plain",
  untried: "plain",
};

export const inspect: Page["inspect"] = (_, { state }, say) => {
  const nameOf = ({ red, blue }: Pick<State, "red" | "blue">) =>
    `R${cellText(red, say, "short")} B${cellText(blue, say, "short")}`;
  const ways = state.ways.map((way) => ({ text: ARROW_SIGNS[way] }));
  const rows = state.tries.map((tried) => ({
    cells: [ARROW_SIGNS[tried.way], nameOf(tried), say(`verdict.${tried.verdict}`)],
    look: LOOKS[tried.verdict],
  }));
  const queue = state.queue.map((position) => ({
    tag: String(position.tilts),
    text: nameOf(position),
  }));
  const search: Widget[] = [
    { kind: "rows", title: say("state.tries"), rows },
    { kind: "chips", title: say("state.queue", { count: state.queued }), chips: queue, lines: 2 },
  ];
  return [
    facts(say, { tilts: ways.length, seen: state.seen }),
    chips(say, "ways", ways, 2),
    ...(state.tiltsPlayed > 0 ? [] : search.slice(rows.length > 0 ? 0 : 1)),
  ];
};
