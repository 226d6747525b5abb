import type { Page, Setup, State } from "#layers/16928";
import { chips, facts, type Say, shortened, type Widget } from "../lesson";
import { cellNumberAt } from "./layout";

export const marks: Page["marks"] = {
  found: { sign: "★", color: "amber" },
  ladder: { sign: "▲", color: "brown" },
  snake: { sign: "▼", color: "pink" },
};

export const codeLines: Page["codeLines"] = {
  started: [1],
  searched: [3, 8, 9],
  searched_in_vain: [3, 7],
  found_goal: [3, 8, 9],
  ran_out: [3, 7],
  other: [10],
};

function landing({ via, to }: { via: number; to: number }): string {
  return via === to ? String(to) : `${via} ${to > via ? "▲" : "▼"} ${to}`;
}

function searchWidgets({ visited, queue, searching, tries = [] }: State, say: Say): Widget[] {
  const queued = tries.filter(({ verdict }) => verdict === "queued").map(({ to }) => to);
  const items = shortened(queue, 13, (cell) =>
    queued.includes(cell) ? { text: `+${cell}`, look: "added" } : { text: String(cell) },
  );
  const rows = tries.map((roll) => ({
    cells: [
      `+${roll.roll}`,
      landing(roll),
      say(roll.verdict === "visited" ? "state.visited_already" : `state.${roll.verdict}`),
    ],
    look: roll.verdict === "queued" ? ("added" as const) : ("plain" as const),
  }));
  return [
    facts(say, {
      searching: searching ?? "–",
      distance: visited.find(({ cell }) => cell === searching)?.distance ?? "–",
      visited: visited.length,
    }),
    chips(say, "queue", items, 2),
    { kind: "rows", title: say("state.tries"), rows },
  ];
}

function routeWidgets(
  { rollsAvoidingSnakes: rolls }: Setup,
  { route, rollsPlayed }: State,
  say: Say,
): Widget[] {
  const rows = route.map((move, index) => ({
    cells: [
      `#${index + 1}`,
      `${move.from} + ${move.roll}`,
      `→ ${landing(move)}${index + 1 === rollsPlayed ? "  ◀" : ""}`,
    ],
    look: index + 1 === rollsPlayed ? ("current" as const) : ("plain" as const),
  }));
  const text = say(rolls < 0 ? "state.unavoidable" : "state.avoiding", {
    rolls,
    best: route.length,
  });
  return [
    ...(rolls === route.length ? [] : [{ kind: "remark" as const, text }]),
    { kind: "rows", title: say("state.route"), rows },
  ];
}

export const inspect: Page["inspect"] = (setup, { state }, say) =>
  state.rollsPlayed > 0 ? routeWidgets(setup, state, say) : searchWidgets(state, say);

export const describe: Page["describe"] = ({ jumps }, { state }, place, say) => {
  const cell = cellNumberAt(place);
  const jump = jumps.find(({ from }) => from === cell);
  const seen = state.visited.find((each) => each.cell === cell);
  return [
    String(cell),
    jump && say(jump.to > cell ? "cell.ladder" : "cell.snake", { to: jump.to }),
    seen && say("cell.distance", { distance: seen.distance }),
    state.rollsPlayed === 0 && state.queue.includes(cell) && say("cell.queued"),
    cell === (state.route[state.rollsPlayed - 1]?.to ?? 1) && say("cell.piece"),
  ];
};
