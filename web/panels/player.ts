import type { App } from "../app/app";
import { byId, setLabel } from "../app/dom";
import { SPEEDS } from "../app/state";
import { watchStep } from "../app/throttle";

export function connectPlayer(app: App): void {
  const range = byId<HTMLInputElement>("step");
  const speedPicker = byId<HTMLSelectElement>("speed");
  const play = byId("play");
  const narration = byId("narration");

  const buttons: Record<string, () => void> = {
    "to-start": () => app.jumpTo(0),
    "previous-event": () => app.jumpToEvent(-1),
    "next-event": () => app.jumpToEvent(1),
    back: () => app.stepBy(-1),
    play: () => app.togglePlaying(),
    forward: () => app.stepBy(1),
    "to-end": () => app.jumpTo(Number.POSITIVE_INFINITY),
  };
  for (const [id, action] of Object.entries(buttons)) {
    byId(id).addEventListener("click", action);
  }
  range.addEventListener("input", () => app.jumpTo(range.valueAsNumber));
  speedPicker.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
  speedPicker.addEventListener("change", () => app.setSpeed(Number(speedPicker.value)));

  app.watch(["replay"], ({ replay }) => {
    for (const id of [...Object.keys(buttons), "step"]) {
      byId<HTMLButtonElement>(id).disabled = !replay;
    }
  });
  watchStep(app, ({ replay, step }) => {
    const steps = replay?.solved.steps ?? 0;
    range.max = String(steps);
    range.value = String(step);
    range.style.setProperty("--played", `${(100 * step) / Math.max(steps, 1)}%`);
    range.setAttribute("aria-valuetext", app.say("step_of", { step, steps }));
    byId("step-count").textContent = `${step}/${steps}`;
    narration.textContent = replay?.at(step).frame.text ?? "";
  });
  app.watch(["playing", "language"], ({ playing }) => {
    play.classList.toggle("playing", playing);
    setLabel(play, app.say(playing ? "pause" : "play"));
    // A sentence every step is too much for a screen reader.
    narration.setAttribute("aria-live", playing ? "off" : "polite");
  });
  app.watch(["view"], ({ view }) => {
    // The picker opens over the view that was there.
    document.body.dataset.view =
      view === "gallery" ? (document.body.dataset.view ?? "playground") : view;
  });
  app.watch(["view", "replay"], ({ view, replay, step, title }) => {
    if (view === "embed") {
      const link = replay ? app.core.writeLink("", step, { title }).link : "";
      byId<HTMLAnchorElement>("open-full").href = location.href.replace(/#.*/s, "") + link;
    }
  });
  app.watch(["title", "view", "problem", "language"], ({ title, view, problem }) => {
    // An embedded player has no picker to say which problem it is.
    const name = view === "embed" ? `${problem.id} ${app.phrase("title")}` : "";
    byId("title").textContent = title || name;
  });
  app.watch(["speed"], ({ speed }) => {
    speedPicker.value = String(speed);
  });
}
