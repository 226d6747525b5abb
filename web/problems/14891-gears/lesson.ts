import type { Point } from "../../scene/geometry";
import type { Frame } from "../../wasm/core";
import { type Lesson, type Say, shortened, type Widget } from "../lesson";
import { gearAt, placeAt } from "./layout";
import { type Setup, type State, turnSign } from "./scene";

export { legend } from "./legend";

export const marks: Lesson["marks"] = { all_turn: { sign: "↻", color: "strongGreen" } };

const CODE_LINES: Record<string, number[]> = {
  alone: [2, 3, 4],
  passed_on: [2, 3, 5],
  turned: [6],
  finished: [6, 7],
};

export function codeLines({ event }: Frame<State>): number[] {
  return CODE_LINES[event.id] ?? [1];
}

export function inspect({ commands }: Setup, { state }: Frame<State>, say: Say): Widget[] {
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
    {
      kind: "facts",
      facts: [
        [say("state.commands_done"), `${state.commandsDone}/${commands.length}`],
        [say("state.score"), state.score],
      ],
    },
    { kind: "rows", title: say("state.gears"), rows },
    { kind: "chips", title: say("state.coming"), chips: coming, lines: 2 },
  ];
}

export function describe(
  _: Setup,
  { state }: Frame<State>,
  at: Point,
  say: Say,
): (string | false)[] {
  const pole = state.gears[gearAt(at) - 1]?.poles[placeAt(at)];
  return pole === undefined
    ? []
    : [say("line.gear", { item: gearAt(at) }), say(`cell.pole${pole}`)];
}
