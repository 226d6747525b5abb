import type { Page } from "#layers/14891";
import { chips, facts, shortened } from "../lesson";
import { gearAt, placeAt } from "./layout";
import { turnSign } from "./scene";

export const marks: Page["marks"] = { all_turn: { sign: "↻", color: "strongGreen" } };

export const codeLines: Page["codeLines"] = {
  alone: [2, 3, 4],
  passed_on: [2, 3, 5],
  turned: [6],
  finished: [6, 7],
  other: [1],
};

export const inspect: Page["inspect"] = ({ commands }, { state }, say) => {
  const rows = state.gears.map(({ poles, turn }, index) => ({
    cells: [
      String(index + 1),
      poles.join(""),
      turn
        ? `${turnSign(turn)} ${say(turn > 0 ? "turn.clockwise" : "turn.anticlockwise")}`
        : say("state.stays"),
    ],
    look: turn ? ("added" as const) : ("plain" as const),
  }));
  const coming = shortened(commands.slice(state.commandsDone), 8, (command) => ({
    text: `${command.gear} ${turnSign(command.turn)}`,
    look:
      command === commands[state.commandsDone] && state.contacts.length > 0 ? "current" : undefined,
  }));
  return [
    facts(say, { commands_done: `${state.commandsDone}/${commands.length}`, score: state.score }),
    { kind: "rows", title: say("state.gears"), rows },
    chips(say, "coming", coming, 2),
  ];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const pole = state.gears[gearAt(at) - 1]?.poles[placeAt(at)];
  return pole === undefined
    ? []
    : [say("line.gear", { item: gearAt(at) }), say(`cell.pole${pole}`)];
};
