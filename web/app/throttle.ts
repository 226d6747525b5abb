import type { App } from "./app";
import type { State } from "./state";

/** Nobody reads faster, and each change of text costs a layout. */
const FASTEST_MILLISECONDS = 100;

/** Each watcher is this much slower than the one before, so that they seldom share a frame. */
const STAGGER_MILLISECONDS = 35;
let watchers = 0;

/** Like watching the step, but during fast play some steps are passed over. */
export function watchStep(app: App, show: (state: State) => void): void {
  let shown = { replay: null as State["replay"], step: -1, time: 0 };
  let timer = 0;
  const interval = FASTEST_MILLISECONDS + STAGGER_MILLISECONDS * watchers++;
  const update = (): void => {
    const { replay, step, playing } = app.state;
    const wait = shown.time + interval - performance.now();
    clearTimeout(timer);
    if (playing && replay === shown.replay && wait > 0) {
      timer = window.setTimeout(update, wait);
    } else if (replay !== shown.replay || step !== shown.step) {
      shown = { replay, step, time: performance.now() };
      show(app.state);
    }
  };
  app.watch(["replay", "step", "playing"], update);
}
