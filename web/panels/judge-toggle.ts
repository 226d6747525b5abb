// The way into judging and the mistakes, whose code is not in the first load.
import type { App } from "../app/app";
import { byId, setLabel } from "../app/dom";
import { noticeOf } from "../app/lazy-chunks";
import { savedLink } from "../app/site";
import { loadCatalogue, loadJudge } from "../judge/api";

export function connectJudgeDoor(app: App): void {
  const door = byId("judge-view");
  let isOpened = false;
  const giveUp = (error: unknown): void =>
    app.update({ view: "playground", compared: null, notice: noticeOf(error) });

  door.hidden = savedLink() !== undefined;
  door.addEventListener("click", () => {
    const { view, notice } = app.state;
    app.update({
      view: view === "judge" ? "playground" : "judge",
      playing: false,
      // This is the next try, which will say so itself if it fails.
      notice: notice?.id === "part_not_loaded" ? null : notice,
    });
  });
  app.watch(["view", "language"], ({ view }) => {
    const words = app.say(view === "judge" ? "to_board" : "to_judge");
    (door.lastElementChild as HTMLElement).textContent = words;
    setLabel(door, words);
    if (view === "judge" && !isOpened) {
      isOpened = true;
      Promise.all([loadJudge(), loadCatalogue(app)]).then(
        ([connect, catalogue]) => connect(app, catalogue),
        (error) => {
          isOpened = false;
          giveUp(error);
        },
      );
    }
  });
  app.watch(["compared"], ({ compared }) => compared && loadCatalogue(app).catch(giveUp));
  app.watch(["divergence", "step"], ({ divergence, step }) => {
    byId("divergence").textContent = divergence?.step === step ? divergence.text : "";
  });
}
