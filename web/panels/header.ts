// The problem picker, the language switch, and the fixed words all over the page.
import type { App } from "../app";
import { byId, setLabel } from "../dom";

function translateFixedWords(app: App): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = app.say(element.dataset.text as string);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    setLabel(element, app.say(element.dataset.label as string));
  }
}

export function connectHeader(app: App): void {
  const picker = byId<HTMLSelectElement>("problem");
  const languageSwitch = byId("language");
  const otherLanguage = () => (app.state.language === "en" ? "ko" : "en");

  picker.addEventListener("change", () => {
    app.withProblem(picker.value, (problem) => {
      if (problem && problem !== app.state.problem) {
        app.openProblem(problem, { play: true, isVisit: true });
      }
    });
  });
  languageSwitch.addEventListener("click", () => app.setLanguage(otherLanguage()));

  app.watch(["language"], ({ language }) => {
    document.documentElement.lang = language;
    translateFixedWords(app);
    languageSwitch.textContent = app.say("other_language");
    languageSwitch.lang = otherLanguage();
    picker.replaceChildren(
      ...app.shelf.listings.map((listing) => new Option(app.titleOf(listing, " · "), listing.id)),
    );
  });
  app.watch(["language", "problem", "title", "notice"], ({ problem, title }) => {
    picker.value = problem.id;
    const parts = [title, `${problem.id} ${app.phrase("title")}`, app.say("name")];
    document.title = parts.filter(Boolean).join(" · ");
  });
}
