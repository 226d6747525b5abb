// The board as a table, for screen readers. It is written once the player has come to rest.
import type { App } from "../app/app";
import { byId, create } from "../app/dom";
import { cellsInView } from "../scene/viewport";

const SETTLE_MILLISECONDS = 250;

/** Nobody can listen to 10,000 cells, so a larger board is cut to the cells round its focus. */
const MOST_CELLS_A_SIDE = 21;

function numbersAround(first: number, count: number, focus = first): number[] {
  const length = Math.min(count, MOST_CELLS_A_SIDE);
  const start = Math.max(first, Math.min(focus - Math.floor(length / 2), first + count - length));
  return Array.from({ length }, (_, index) => start + index);
}

function tableOf(app: App): HTMLElement[] {
  const { problem, replay, step } = app.state;
  if (!replay) {
    return [];
  }
  const { frame, scene } = replay.at(step);
  const { grid, focus } = scene;
  const shown = cellsInView(grid);
  const rows = numbersAround(shown.row, shown.rows, focus?.row);
  const cols = numbersAround(shown.col, shown.cols, focus?.col);
  const say = app.core.say.bind(app.core);
  // Where the statement does not number rows and columns, they count from 1.
  const heading = (scope: "row" | "col", number: number) => {
    const text = app.say(scope === "row" ? "row" : "column", {
      number: number + (grid.numbered ? app.shift : 1),
    });
    return Object.assign(create("th", "", text), { scope });
  };
  const cell = (row: number, col: number) => {
    const parts = problem.lesson.describe(replay.solved.setup, frame, { row, col }, say);
    return create("td", "", parts.filter(Boolean).join(", "));
  };
  const isWhole = rows.length === grid.rows && cols.length === grid.cols;
  return [
    create(
      "table",
      "",
      create("caption", "", app.say(isWhole ? "table" : "table_part", { step })),
      create(
        "tr",
        "",
        create("th", "", app.say("corner")),
        ...cols.map((col) => heading("col", col)),
      ),
      ...rows.map((row) =>
        create("tr", "", heading("row", row), ...cols.map((col) => cell(row, col))),
      ),
    ),
  ];
}

export function connectBoardTable(app: App): void {
  let timer = 0;
  app.watch(["replay", "step", "playing"], ({ playing }) => {
    clearTimeout(timer);
    if (!playing) {
      timer = window.setTimeout(
        () => byId("board-table").replaceChildren(...tableOf(app)),
        SETTLE_MILLISECONDS,
      );
    }
  });
}
