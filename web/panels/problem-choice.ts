// The names of the open problem and example, which are also the buttons that open the picker.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { noticeOf } from "../app/lazy-chunks";
import { loadExtras } from "./extras/loader";

export function chooseProblem(app: App, id: string, close: () => void): void {
  const finishOpening = app.beginOpening();
  app.withProblem(id, (problem) => {
    close();
    app.update({ isProblemChosen: true });
    if (problem && problem !== app.state.problem) {
      finishOpening(() => app.openProblem(problem, { play: true, isVisit: true }));
    }
  });
}

/** Programs choose a problem through this list. People see the button in its place. */
function connectProblemList(app: App): void {
  const list = byId<HTMLSelectElement>("problem");
  list.addEventListener("change", () => chooseProblem(app, list.value, () => {}));
  app.watch(["language"], () => {
    list.replaceChildren(
      ...app.registry.listings.map(
        (listing) => new Option(app.titleOf(listing, " · "), listing.id),
      ),
    );
  });
  app.watch(["language", "problem", "notice"], ({ problem }) => {
    list.value = problem.id;
    byId("problem-title").textContent = app.titleOf(problem, " · ");
  });
}

export function connectProblemChoice(app: App): void {
  for (const id of ["picker-button", "example-name"]) {
    byId(id).addEventListener("click", () => {
      app.stepBy(0);
      app.update({ view: "gallery" });
    });
  }
  app.watch(["view"], ({ view }) => {
    if (view === "gallery") {
      loadExtras(app).catch((error) =>
        app.update({ view: app.state.viewBehindPicker, notice: noticeOf(error) }),
      );
    } else {
      app.update({ viewBehindPicker: view === "judge" ? view : "playground" });
    }
  });
  app.watch(["problem", "language", "text"], ({ problem, text }) => {
    const example = problem.examples.find(({ input }) => input === text);
    const name = example && app.phrase(`example.${example.id}`);
    byId("example-name").textContent = name ? app.say("example", { name }) : app.say("examples");
    byId("example-point").textContent = example ? app.phrase(`example.${example.id}.point`) : "";
  });
  connectProblemList(app);
}
