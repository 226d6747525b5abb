// Turns the mouse, fingers and keys on the board into the edits of the selected tool.

import type { App } from "../../../app/app";
import { byId } from "../../../app/dom";
import type { Tool } from "../../../problems/builder";
import { type Direction, HEADINGS, type Point, samePoint, shifted } from "../../../scene/geometry";
import { cellsInView, isOnGrid } from "../../../scene/viewport";
import type { Edit } from "../../../wasm/core";
import { gridOf } from "../../board-coordinates";
import { cellAt, cellUnder, pointOf } from "../placing";
import { previewEdit, takeBackMove } from "./edits";

export interface ToolController {
  /** Undefined while the board is not being edited. */
  tool(): Tool | undefined;
  /** Makes the edit, and shows the core's remark on it. */
  apply(edit: Edit | undefined): void;
  showRemark(remark: string | undefined): void;
}

const ARROWS: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

export function steering(direction: Direction): Edit {
  return { action: `steer ${direction}` };
}

/** A tap, or Enter. With a tool that drags, the first picks a cell up and the second puts it down. */
function choose(app: App, controller: ToolController, point: Point): void {
  const tool = controller.tool();
  const cell = cellAt(app, point);
  const { grabbed } = app.state;
  if (!tool?.drag) {
    controller.apply(tool?.tap?.(cell));
    return;
  }
  app.update({ grabbed: grabbed ? null : point });
  if (grabbed && !samePoint(grabbed, point)) {
    controller.apply(tool.drag(cellAt(app, grabbed), cell));
  }
}

interface Press {
  pointerId: number;
  from: Point;
  at: Point | null;
  hasLeft: boolean;
  /** Each move is tried out on the input as it was, so that the board follows the pointer. */
  base: { text: string; pick: number; step: number };
  edit?: Edit;
}

function dragTo(app: App, controller: ToolController, press: Press, at: Point | null): void {
  const tool = controller.tool();
  Object.assign(press, { at, hasLeft: true });
  if (tool?.drag) {
    const from = cellAt(app, press.from);
    const moved = at && !samePoint(at, press.from) ? tool.drag(from, cellAt(app, at)) : undefined;
    press.edit = at ? moved : tool.erase?.(from);
    app.update({ grabbed: press.from });
    controller.showRemark(previewEdit(app, press.base, press.edit));
  }
}

function connectPointer(app: App, controller: ToolController): void {
  const board = byId("board");
  let press: Press | null = null;

  board.addEventListener("pointerdown", (event) => {
    const from = cellUnder(app, event);
    if (controller.tool() && from && event.isPrimary && event.button === 0) {
      const { text, pick, step } = app.state;
      press = {
        pointerId: event.pointerId,
        from,
        at: from,
        hasLeft: false,
        base: { text, pick, step },
      };
      board.setPointerCapture(event.pointerId);
      app.update({ cursor: null });
    }
  });
  // A drag that pans the board is no tap.
  app.watch(["camera"], () => {
    press = press?.hasLeft ? press : null;
  });
  board.addEventListener("pointermove", (event) => {
    const at = cellUnder(app, event);
    if (press?.pointerId === event.pointerId && JSON.stringify(at) !== JSON.stringify(press.at)) {
      dragTo(app, controller, press, at);
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    board.addEventListener(type, ({ pointerId }) => {
      if (press?.pointerId !== pointerId) {
        return;
      }
      const { hasLeft, from, base, edit } = press;
      press = null;
      if (hasLeft) {
        // Escape lets go of the grabbed cell.
        const isDropped = type === "pointerup" && app.state.grabbed !== null;
        previewEdit(app, base);
        app.update({ grabbed: null });
        controller.apply(isDropped ? edit : undefined);
      } else if (type === "pointerup") {
        choose(app, controller, from);
      }
    });
  }
}

/** Returns whether the key meant something. */
function pressOnCell(app: App, controller: ToolController, tool: Tool, key: string): boolean {
  const grid = gridOf(app);
  if (!grid) {
    return false;
  }
  const cursor = app.state.cursor && cellAt(app, app.state.cursor);
  const direction = ARROWS[key];
  if (!cursor || !isOnGrid(grid, cursor)) {
    // The first key only shows the cursor, so that nothing is changed unseen.
    const showsCursor = direction !== undefined || key === "Enter" || key === " ";
    const { row, col } = cellsInView(grid);
    app.update({ cursor: showsCursor ? pointOf(app, { row, col }) : null });
    return showsCursor;
  }
  if (direction) {
    const next = shifted(cursor, HEADINGS[direction]);
    app.update({ cursor: pointOf(app, isOnGrid(grid, next) ? next : cursor) });
  } else if (key === "Enter" || key === " ") {
    choose(app, controller, pointOf(app, cursor));
  } else if (tool.erase && (key === "Delete" || key === "Backspace")) {
    controller.apply(tool.erase(cursor));
  } else if (tool.type && /^\d$/.test(key)) {
    controller.apply(tool.type(cursor, Number(key)));
  } else {
    return false;
  }
  return true;
}

function connectKeys(app: App, controller: ToolController): void {
  const board = byId("board");
  const onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const tool = controller.tool();
    // Arrows and Backspace work after a click on any button too, but text boxes and lists keep their own.
    const isOurs =
      target === board ||
      ((key in ARROWS || key === "Backspace") &&
        !(target as Element).closest("textarea, input, select, dialog, #judging"));
    if (!tool || !isOurs || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) {
      return;
    }
    const direction = ARROWS[key];
    if (key === "Escape") {
      app.update(app.state.grabbed ? { grabbed: null } : { building: false });
    } else if (tool.steers && direction) {
      controller.apply(steering(direction));
    } else if (tool.steers && key === "Backspace") {
      takeBackMove(app);
      controller.showRemark(undefined);
    } else if (tool.steers || !pressOnCell(app, controller, tool, key)) {
      return;
    } else {
      board.focus({ preventScroll: true });
    }
    event.preventDefault();
  };
  // Before the player, which has the same keys.
  addEventListener("keydown", onKey, { capture: true });
}

export function connectGestures(app: App, controller: ToolController): void {
  connectPointer(app, controller);
  connectKeys(app, controller);
}
