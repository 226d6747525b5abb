import type { Page } from "#layers/14499";
import { HEADINGS, samePoint, shifted, toPoint } from "../../scene/geometry";
import type { Face } from "../../scene/shapes";
import { DIRECTIONS, netOf, TOP } from "../die-net";
import { ARROW_SIGNS, type Chip, chips } from "../lesson";

export const marks: Page["marks"] = { ignored: { sign: "✕", color: "red" } };

export const codeLines: Page["codeLines"] = {
  ignored: [3],
  copied_to_cell: [5, 6, 7, 10],
  copied_to_die: [5, 8, 9, 10],
  other: [1],
};

export const inspect: Page["inspect"] = ({ orders, codes }, { step, event, state }, say) => {
  const isIgnored = event.id === "ignored";
  const looks: Partial<Record<Face, Chip["look"]>> = {
    top: "current",
    bottom: event.id === "copied_to_die" ? "added" : undefined,
  };
  const compass = DIRECTIONS.map((way) => ({
    ...shifted(TOP, HEADINGS[way]),
    tag: say(`compass.${way}`),
    text: String(codes[way]),
    look: way === orders[step - 1] ? ("current" as const) : ("plain" as const),
  }));
  const coming = orders.slice(Math.max(0, step - 1), step + 4).map((way, index): Chip => {
    const text = `${codes[way]}${ARROW_SIGNS[way]}`;
    const now: Chip = isIgnored
      ? { text, tag: say("state.ignored"), look: "bad" }
      : { text, tag: say("state.now"), look: "current" };
    return step > 0 && index === 0 ? now : { text };
  });
  const [row, col] = state.position;
  return [
    {
      kind: "figures",
      figures: [netOf(state.die, looks, say), { title: say("state.compass"), tiles: compass }],
    },
    {
      kind: "remark",
      text: say(isIgnored ? "state.not_copied" : `state.${event.id}`, {
        row,
        col,
        number: state.die.bottom,
      }),
    },
    chips(say, "orders", coming, 1),
  ];
};

export const describe: Page["describe"] = (_, { state }, cell, say) => [
  String(state.map[cell.row]?.[cell.col]),
  samePoint(cell, toPoint(state.position)) && say("cell.die", { top: state.die.top }),
];

export const linesPrinted: Page["linesPrinted"] = ({ printed }) => printed;
