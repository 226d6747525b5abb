// The right run's board as text, to hold against what a program prints somewhere else.
import type { App } from "../app/app";
import { copyText } from "../app/clipboard";
import { button, byId } from "../app/dom";
import type { Replay } from "../scene/replay";
import { cellsInView } from "../scene/viewport";
import type { ShownType } from "../wasm/descriptions";
import type { Catalogue } from "./mistakes/catalogue";

const CONFIRM_MILLISECONDS = 2000;

type Rows = (string | number)[][];
type Cell = [row: number, col: number];
type Members = Record<string, ShownType | undefined>;

interface Layer {
  name: string;
  type: ShownType | undefined;
  value: unknown;
}

const kindOf = (type?: ShownType): unknown => (type as { $?: unknown } | undefined)?.$;

const layersOf = (types: ShownType | undefined, values: unknown): Layer[] =>
  Object.entries(types ?? {}).map(([name, type]) => ({
    name,
    type,
    value: (values as Record<string, unknown>)[name],
  }));

const table = <Value>(rows: number, cols: number, at: (row: number, col: number) => Value) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => at(row, col)));

/** A list of cells has 1 on each. A list of pieces has each piece's first number, such as its size. */
function gridOfList({ type, value }: Layer, board: { rows: number; cols: number; first: number }) {
  const item = Array.isArray(type) ? type[0] : undefined;
  const members = (item ?? {}) as Members;
  if (kindOf(item) !== "cell" && kindOf(members.cell) !== "cell") {
    return null;
  }
  const shown = Object.keys(members).find(
    (name) => name !== "id" && kindOf(members[name]) === "number",
  );
  const numbers = new Map(
    (value as (Cell | Record<string, unknown>)[]).map((each) =>
      Array.isArray(each)
        ? [String(each), 1]
        : [String(each.cell), Number(shown ? each[shown] : 1)],
    ),
  );
  const { rows, cols, first } = board;
  return table(rows, cols, (row, col) => numbers.get(String([row + first, col + first])) ?? 0);
}

/** What a screen reader hears for each cell, where the state has no cells of its own. */
function describedBoard(app: App, replay: Replay): string {
  const { frame, scene } = replay.at(app.state.step);
  const { row: top, col: left, rows, cols } = cellsInView(scene.grid);
  const say = app.core.say.bind(app.core);
  const cells = table(rows, cols, (row, col) =>
    app.state.problem.lesson
      .describe(replay.solved.setup, frame, { row: top + row, col: left + col }, say)
      .filter(Boolean)
      .join(", "),
  );
  return textOf(cells, "\t");
}

const textOf = (rows: Rows, separator = " "): string =>
  rows.map((row) => `${row.join(separator)}\n`).join("");

/** One grid is given bare, as a program would print it. Several come under their names. */
function rightGridText(app: App, { core }: Catalogue, replay: Replay): string {
  const { problem, step, shift } = app.state;
  core.open(problem.id, app.core.tidy());
  const types = core.layerTypes(step);
  const { frame, scene } = replay.at(step);
  const state = layersOf(types.state, frame.state);
  const all = [...layersOf(types.setup, replay.solved.setup), ...state];
  const grids = all.filter(({ type }) => kindOf(type) === "grid");
  const lists = all.flatMap((layer) => {
    const value = gridOfList(layer, scene.grid);
    return value ? [{ ...layer, value }] : [];
  });
  const shown = grids.length > 0 && lists.length > 0 ? grids : [...grids, ...lists];
  const hasCells = shown.some(({ name }) => state.some((layer) => layer.name === name));
  const cells = state.filter(({ type }) => kindOf(type) === "cell");
  if (shown.length === 0 || (!hasCells && cells.length === 0)) {
    return describedBoard(app, replay);
  }
  if (grids.length === 1 && hasCells) {
    return textOf(grids[0]?.value as Rows);
  }
  const places = cells.map(({ name, value }) => [
    name,
    ...(value as Cell).map((number) => number + shift),
  ]);
  const sections = shown.map(({ name, value }) => `${name}\n${textOf(value as Rows)}`);
  return [...sections, textOf(places)].filter(Boolean).join("\n");
}

export function connectRightGrid(app: App, catalogue: Catalogue): void {
  let timer = 0;
  const show = (words = catalogue.say("right_grid.copy")): void => {
    copy.textContent = words;
  };
  const copy = button("", async () => {
    // Pausing makes the board on screen the one that is copied.
    app.stepBy(0);
    const { replay, step } = app.state;
    const isCopied = replay && (await copyText(rightGridText(app, catalogue, replay)));
    show(catalogue.say(isCopied ? "right_grid.copied" : "right_grid.not_copied", { step }));
    clearTimeout(timer);
    timer = window.setTimeout(() => show(), CONFIRM_MILLISECONDS);
  });
  Object.assign(copy, { id: "copy-right-grid", className: "judge-only", ariaLive: "polite" });
  byId("build-tools").before(copy);
  app.watch(["language"], () => show());
  app.watch(["replay", "building"], ({ replay, building }) => {
    copy.disabled = !replay;
    copy.hidden = building;
  });
}
