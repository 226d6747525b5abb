// The button that opens the judge's view. It loads the judge and the mistakes on demand.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { noticeOf } from "../app/lazy-chunks";
import { savedLink } from "../app/site";
import { loadCatalogue, loadJudge } from "../judge/api";

export function connectJudgeToggle(app: App): void {
  const toggle = byId("judge-view");
  let isOpened = false;
  const onLoadError = (error: unknown): void =>
    app.update({ view: "playground", compared: null, notice: noticeOf(error) });

  toggle.hidden = savedLink() !== undefined;
  toggle.addEventListener("click", () => {
    const { view, notice } = app.state;
    app.update({
      view: view === "judge" ? "playground" : "judge",
      playing: false,
      // This click retries the load, and sets the notice again if that fails.
      notice: notice?.id === "part_not_loaded" ? null : notice,
    });
  });
  app.watch(["view", "language"], ({ view }) => {
    toggle.textContent = app.say(view === "judge" ? "to_board" : "to_judge");
    toggle.classList.toggle("primary", view !== "judge");
    if (view === "judge" && !isOpened) {
      isOpened = true;
      Promise.all([loadJudge(), loadCatalogue(app)]).then(
        ([connect, catalogue]) => connect(app, catalogue),
        (error) => {
          isOpened = false;
          onLoadError(error);
        },
      );
    }
  });
  app.watch(["compared"], ({ compared }) => compared && loadCatalogue(app).catch(onLoadError));
  app.watch(["divergence", "step"], ({ divergence, step }) => {
    byId("divergence").textContent = divergence?.step === step ? divergence.text : "";
  });
}
