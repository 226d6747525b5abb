import type { Page, State } from "#layers/19237";
import { includesCell } from "../../scene/cells";
import { cellText, facts, type Look, signOf } from "../lesson";

type Shark = State["sharks"][number];

const MOST_ROWS = 6;

export const marks: Page["marks"] = { drove_out: { sign: "✕", color: "red" } };

export const codeLines: Page["codeLines"] = {
  started: [1],
  took_own: [3, 5],
  moved: [6],
  met: [6],
  drove_out: [7],
  drove_out_several: [7],
  faded: [8],
  scents_ended: [8],
  laid: [9],
  finished: [9, 10],
  timed_out: [9, 11],
  other: [3, 4],
};

const listText = ({ list, choice }: Shark): string =>
  list.map((way) => (way === choice ? `${signOf(way)}✓` : signOf(way))).join(" ");

export const inspect: Page["inspect"] = (_, { state: { second, left, sharks, told } }, say) => {
  // The shark of the sentence takes the last row if it would have none.
  const toldLater = sharks.slice(MOST_ROWS).filter(({ number }) => number === told?.number);
  const listed = [...sharks.slice(0, MOST_ROWS - toldLater.length), ...toldLater];
  const rows = listed.map((shark) => {
    const look: Look = shark.lost ? "bad" : shark.number === told?.number ? "current" : "plain";
    const place = `${cellText(shark.cell, say)} ${signOf(shark.heading)}`;
    return {
      cells: [`${shark.number}`, place, shark.lost ? say("cell.lost") : listText(shark)],
      look,
    };
  });
  return [facts(say, { second, left }), { kind: "rows", title: say("state.sharks"), rows }];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const owner = state.owners[at.row - 1]?.[at.col - 1] ?? 0;
  const counter = state.counters[at.row - 1]?.[at.col - 1] ?? 0;
  return [
    ...state.sharks
      .filter(({ cell }) => includesCell([cell], at))
      .flatMap(({ number, heading, choice, lost }) => [
        say("cell.shark", { number, direction: say(`direction.${heading}`) }),
        choice !== undefined && say("cell.choice", { direction: say(`direction.${choice}`) }),
        lost && say("cell.lost"),
      ]),
    owner > 0 && say("cell.scent", { owner, counter }),
  ];
};
