// The player's keys.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { SPEEDS } from "../app/state";
import { HEADINGS, shifted } from "../scene/geometry";
import { WHOLE_BOARD } from "../scene/viewport";
import { pan, toggleFollowing, zoomBy } from "./camera";
import { withExtras } from "./extras/loader";

const PAN_PIXELS = 60;

function actionsOf(app: App): Record<string, () => void> {
  const changeSpeed = (by: number) =>
    app.setSpeed(SPEEDS[SPEEDS.indexOf(app.state.speed) + by] ?? app.state.speed);
  const panTo = (way: keyof typeof HEADINGS) => () =>
    pan(app, shifted({ row: 0, col: 0 }, HEADINGS[way], PAN_PIXELS));
  return {
    " ": () => app.togglePlaying(),
    ArrowLeft: () => app.stepBy(-1),
    ArrowRight: () => app.stepBy(1),
    Home: () => app.jumpTo(0),
    End: () => app.jumpTo(Number.POSITIVE_INFINITY),
    "[": () => app.jumpToEvent(-1),
    "]": () => app.jumpToEvent(1),
    "<": () => changeSpeed(-1),
    ">": () => changeSpeed(1),
    "+": () => zoomBy(app, 2),
    "=": () => zoomBy(app, 2),
    "-": () => zoomBy(app, 0.5),
    "0": () => app.update({ camera: WHOLE_BOARD }),
    "Shift ArrowUp": panTo("north"),
    "Shift ArrowRight": panTo("east"),
    "Shift ArrowDown": panTo("south"),
    "Shift ArrowLeft": panTo("west"),
    KeyF: () => toggleFollowing(app),
    "?": () => withExtras(app, () => byId<HTMLDialogElement>("keys").showModal()),
  };
}

export function connectKeys(app: App): void {
  const actions = actionsOf(app);
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const isShiftedArrow = event.shiftKey && event.key.startsWith("Arrow");
    // By its code too, because with a Korean layout F is "ㄹ".
    const action =
      actions[isShiftedArrow ? `Shift ${event.key}` : event.key] ?? actions[event.code];
    const isTaken =
      // In the judge's view the keys are the editor's and the debugger's too.
      (app.state.view === "judge" && !target.closest(".stage")) ||
      target.closest("textarea, select, input:not(#step), dialog, .popup") ||
      (event.key === " " && target.matches("button, summary"));
    if (
      action &&
      !isTaken &&
      !event.defaultPrevented &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey
    ) {
      event.preventDefault();
      action();
    }
  });
  byId("keys-button").addEventListener("click", () => actions["?"]?.());
}
