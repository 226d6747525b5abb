import type { App } from "./app";
import type { State } from "./state";

/** Nobody reads faster, and each change of text costs a layout. */
const FASTEST_MILLISECONDS = 100;

/** Like watching the step, but during fast play some steps are passed over. */
export function watchStep(app: App, show: (state: State) => void): void {
  let shownAt = 0;
  let shownReplay: State["replay"] = null;
  app.watch(["replay", "step", "playing"], (state) => {
    const now = performance.now();
    if (!state.playing || state.replay !== shownReplay || now - shownAt >= FASTEST_MILLISECONDS) {
      [shownAt, shownReplay] = [now, state.replay];
      show(state);
    }
  });
}
