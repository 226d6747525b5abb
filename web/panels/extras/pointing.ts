// Pointing at a line lights up its place on the board, and pointing at a cell lights up its lines.
import type { App } from "../../app/app";
import { byId } from "../../app/dom";
import type { Pointed } from "../../app/state";
import { type Point, samePoint } from "../../scene/geometry";
import type { InputLine } from "../../wasm/core";
import { columnAt, rowAt } from "../editor/metrics";
import { lastAtMost, linesWithin, rowStartsOf } from "../editor/rows";
import { cellUnder } from "./placing";

type Places = (line: InputLine, value: number | null) => Point[];

function pointedInText(
  app: App,
  places: Places,
  offset: number,
  isOnValues: boolean,
): Pointed | null {
  const { text, reading } = app.state;
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  const lines = linesWithin(reading, offset === 0 ? 0 : start, end < 0 ? text.length : end);
  const line =
    lines[
      Math.max(
        0,
        lastAtMost(
          lines.map(({ offsets }) => offsets[0]),
          offset,
        ),
      )
    ];
  if (!line) {
    return null;
  }
  const value = isOnValues && offset <= line.end ? lastAtMost(line.offsets, offset) : -1;
  const ownCells = value >= 0 ? places(line, value) : [];
  const isValue = ownCells.length > 0;
  const offsets = [line.offsets[isValue ? value : 0] as number];
  return { offsets, isValue, cells: isValue ? ownCells : places(line, null), isFromBoard: false };
}

function pointedOnBoard(app: App, places: Places, cell: Point): Pointed | null {
  const isHere = (point: Point) => samePoint(point, cell);
  const lines = app.state.reading?.lines.filter((line) => places(line, null).some(isHere)) ?? [];
  let isValue = false;
  const offsets = lines.map((line) => {
    const value = line.values.findIndex((_, index) => places(line, index).some(isHere));
    isValue ||= value >= 0;
    return line.offsets[Math.max(0, value)] as number;
  });
  return offsets.length > 0 ? { offsets, isValue, cells: [cell], isFromBoard: true } : null;
}

export function connectPointing(app: App): void {
  const box = byId<HTMLTextAreaElement>("input");
  const editor = byId("editor");
  const board = byId("board");

  // Finding where each turn happens takes a seek, so it is done once for each input.
  let known = new Map<InputLine, Point[]>();
  app.watch(["reading"], () => {
    known = new Map();
  });
  const places: Places = (line, value) => {
    const { problem, replay } = app.state;
    if (!replay) {
      return [];
    }
    const cells =
      (value === null && known.get(line)) || problem.builder.placesOf(line, value, replay);
    if (value === null) {
      known.set(line, cells);
    }
    return cells;
  };

  const point = (pointed: Pointed | null): void => {
    if (JSON.stringify(pointed) !== JSON.stringify(app.state.pointed)) {
      app.update({ pointed });
    }
  };
  const pointAtCaret = (): void => {
    const hasCaret = document.activeElement === box && box.selectionStart === box.selectionEnd;
    point(hasCaret ? pointedInText(app, places, box.selectionStart, true) : null);
  };
  const pointAtRow = ({ clientX, clientY, target }: PointerEvent): void => {
    const starts = rowStartsOf(app.state.text);
    const row = rowAt(box, clientY);
    const [start, next = app.state.text.length + 1] = row < 0 ? [] : starts.slice(row, row + 2);
    const column = target === box ? Math.max(0, columnAt(box, clientX)) : 0;
    const isOnValues = target === box && start !== undefined && start + column < next - 1;
    point(
      start === undefined
        ? null
        : pointedInText(app, places, start + (isOnValues ? column : 0), isOnValues),
    );
  };
  const pointAtCell = (event: PointerEvent): void => {
    const cell = cellUnder(app, event);
    point(cell && pointedOnBoard(app, places, cell));
  };

  for (const type of ["pointermove", "pointerdown"] as const) {
    editor.addEventListener(type, pointAtRow);
    board.addEventListener(type, pointAtCell);
  }
  for (const element of [editor, board]) {
    // A finger leaves as it lifts, and what it touched should stay lit.
    element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType !== "touch" && point(null),
    );
  }
  box.addEventListener("keyup", pointAtCaret);
  box.addEventListener("blur", () => point(null));
  app.watch(["cursor"], ({ cursor }) => point(cursor && pointedOnBoard(app, places, cursor)));
}
