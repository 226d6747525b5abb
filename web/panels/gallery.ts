// Every example of every problem, with a thumbnail and a short link.
import type { App } from "../app";
import { byId, connectDialog, create } from "../dom";
import { loadCatalogue } from "../parts";
import type { Example, Problem } from "../problems/problem";
import { Replay } from "../replay";
import { paint } from "../scene/paint";
import { DARK, LIGHT } from "../scene/theme";
import { WHOLE_BOARD } from "../scene/viewport";
import { savedLink } from "../site";

/** Painted at twice the size that it is shown at. */
const THUMBNAIL = { width: 320, height: 320 };

function thumbnailOf(app: App, problem: Problem, example: Example): HTMLCanvasElement {
  const canvas = Object.assign(create("canvas", ""), THUMBNAIL);
  const reading = app.core.open(problem.id, example.input);
  if (reading.outcome !== "unreadable") {
    const { scene } = new Replay(app.core, problem, reading).at(reading.steps);
    const theme = app.state.isDark ? DARK : LIGHT;
    const moment = { previous: scene, next: scene, progress: 1 };
    paint(canvas.getContext("2d") as CanvasRenderingContext2D, {
      ...moment,
      size: THUMBNAIL,
      theme,
      camera: WHOLE_BOARD,
    });
  }
  return canvas;
}

function cardOf(app: App, problem: Problem, example: Example): HTMLElement {
  const card = create(
    "a",
    "",
    thumbnailOf(app, problem, example),
    create("strong", "", app.phrase(`example.${example.id}`, problem)),
    create("span", "aside", app.phrase(`example.${example.id}.point`, problem)),
  );
  card.href = `#e=${problem.id}.${example.id}`;
  return card;
}

export function connectGallery(app: App): void {
  const dialog = connectDialog("gallery");
  const list = byId("gallery-list");
  byId("gallery-button").addEventListener("click", () => {
    app.stepBy(0);
    app.update({ view: "gallery" });
  });
  dialog.addEventListener("close", () => {
    if (app.state.view === "gallery") {
      app.update({ view: "playground" });
    }
  });

  app.watch(["view"], ({ view, problem, text, pick }) => {
    if (view !== "gallery") {
      dialog.close();
      list.replaceChildren();
      return;
    }
    const sections = app.problems.map((each) =>
      create(
        "section",
        "",
        create("h3", "", `${each.id} ${app.phrase("title", each)}`),
        create("div", "cards", ...each.examples.map((example) => cardOf(app, each, example))),
      ),
    );
    if (savedLink() === undefined) {
      // The examples are worth showing even if the mistakes cannot be had.
      loadCatalogue(app).then(
        (catalogue) => {
          for (const [place, each] of app.problems.entries()) {
            sections[place]?.append(...catalogue.cardsOf(each));
          }
        },
        () => {},
      );
    }
    // The core holds one input at a time, and the page's replay needs its own back.
    app.core.open(problem.id, text, pick);
    list.replaceChildren(...sections);
    dialog.showModal();
  });
}
