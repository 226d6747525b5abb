import { includesCell } from "../../scene/cells";
import type { Point } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { ARROW_SIGNS, cellText, type Lesson, type Look, type Say, type Widget } from "../lesson";
import type { Pair, Setup, State, Verdict } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { settled: { sign: "★", color: "strongGreen" } };

const CODE_LINES: Record<string, number[]> = {
  searched: [3, 4, 5, 8],
  searched_in_vain: [3, 4, 5],
  found: [5, 7],
  capped: [3, 9],
  stuck: [2, 9],
  tilted: [5],
  escaped: [5, 7],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [1];
}

const LOOKS: Record<Verdict, Look> = {
  queued: "added",
  wins: "current",
  blue_drops: "bad",
  seen: "plain",
  untried: "plain",
};

export function inspect(_: Setup, { state }: Frame<State>, say: Say): Widget[] {
  const nameOf = ({ red, blue }: Pair) =>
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
    {
      kind: "facts",
      facts: [
        [say("state.tilts"), ways.length],
        [say("state.seen"), state.seen],
      ],
    },
    { kind: "chips", title: say("state.ways"), chips: ways, lines: 2 },
    ...(state.tiltsPlayed > 0 ? [] : search.slice(rows.length > 0 ? 0 : 1)),
  ];
}

export function describe(
  { walls, hole }: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): string[] {
  const kinds = Object.entries({ wall: walls, hole: [hole], red: [state.red], blue: [state.blue] });
  return kinds.filter(([, cells]) => includesCell(cells, at)).map(([kind]) => say(`cell.${kind}`));
}
