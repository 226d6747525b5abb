// Every problem to pick from, and under it its examples and mistakes, each with a short link.
import type { App } from "../app";
import { byId, connectDialog, create } from "../dom";
import { loadCatalogue } from "../parts";
import type { Example, Listing, Problem } from "../problems/problem";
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
  // The core holds one input at a time, and the page's replay needs its own back.
  app.core.open(app.state.problem.id, app.state.text, app.state.pick);
  return canvas;
}

function exampleCard(app: App, problem: Problem, example: Example): HTMLElement {
  const card = create(
    "a",
    "",
    thumbnailOf(app, problem, example),
    create("strong", "", app.phrase(`example.${example.id}`, problem)),
    create("span", "aside", app.phrase(`example.${example.id}.point`, problem)),
  );
  return Object.assign(card, { href: `#e=${problem.id}.${example.id}` });
}

interface Entry {
  card: HTMLElement;
  section: HTMLElement;
  filled: Promise<void>;
}

/** Its title shows at once, and its pictures once it has loaded. */
function entryOf(app: App, listing: Listing): Entry {
  const title = app.titleOf(listing);
  const card = Object.assign(create("a", "", create("strong", "", title)), {
    href: `#p=${listing.id}`,
  });
  // Following a link empties the box if its problem cannot be had, so that is loaded first.
  card.addEventListener("click", (event) => {
    if (!app.shelf.find(listing.id)) {
      event.preventDefault();
      app.withProblem(listing.id, () => location.assign(card.href));
    }
  });
  const section = create("section", "", create("h3", "", title));
  const fill = async (): Promise<void> => {
    const problem = await app.shelf.load(listing);
    card.prepend(thumbnailOf(app, problem, problem.examples[0]));
    section.append(
      create(
        "div",
        "cards",
        ...problem.examples.map((example) => exampleCard(app, problem, example)),
      ),
    );
    section.append(...(await loadCatalogue(app)).cardsOf(problem));
  };
  // What cannot be loaded is left out, and choosing it says why.
  return { card, section, filled: fill().catch(() => {}) };
}

const searchable = (text: string): string => text.toLowerCase().replace(/\s/g, "");

export function connectGallery(app: App): void {
  const dialog = connectDialog("gallery");
  const search = byId<HTMLInputElement>("gallery-search");
  let entries: (Entry & { id: string; words: string })[] = [];

  // Its place is known only when all are filled, and by then the user may have moved on.
  async function scrollToOwnExamples(): Promise<void> {
    const own = entries.find(({ id }) => id === app.state.problem.id);
    await Promise.all(entries.map(({ filled }) => filled));
    if (dialog.scrollTop === 0 && search.value === "") {
      own?.section.scrollIntoView();
    }
  }

  for (const id of ["gallery-button", "picker-button"]) {
    byId(id).addEventListener("click", () => {
      app.stepBy(0);
      app.update({ view: "gallery" });
      if (id === "gallery-button") {
        scrollToOwnExamples();
      } else {
        search.focus();
      }
    });
  }
  dialog.addEventListener("close", () => {
    if (app.state.view === "gallery") {
      app.update({ view: "playground" });
    }
  });
  search.addEventListener("input", () => {
    for (const { card, section, words } of entries) {
      card.hidden = section.hidden = !words.includes(searchable(search.value));
    }
    byId("gallery-none").hidden = entries.some(({ card }) => !card.hidden);
    dialog.scrollTop = 0;
  });
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      // Or it would go on to press the button that the focus returns to.
      event.preventDefault();
      entries.find(({ card }) => !card.hidden)?.card.click();
    }
  });

  app.watch(["view"], ({ view }) => {
    const listings = app.shelf.listings.filter(
      ({ id }) => savedLink() === undefined || app.shelf.find(id),
    );
    entries = (view === "gallery" ? listings : []).map((listing) => ({
      ...entryOf(app, listing),
      id: listing.id,
      words: searchable([listing.id, ...Object.values(listing.titles)].join("|")),
    }));
    Object.assign(search, { value: "", placeholder: app.say("search") });
    byId("gallery-none").hidden = true;
    byId("gallery-problems").replaceChildren(...entries.map(({ card }) => card));
    byId("gallery-list").replaceChildren(...entries.map(({ section }) => section));
    if (view === "gallery") {
      dialog.showModal();
    } else {
      dialog.close();
    }
  });
}
