// The language switch, the window's title, and the fixed words all over the page.
import type { App } from "../app/app";
import { byId, setLabel } from "../app/dom";
import { otherLanguage } from "../text/language";

export function translateFixedWords(app: App): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = app.say(element.dataset.text as string);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    setLabel(element, app.say(element.dataset.label as string));
  }
}

export function connectHeader(app: App): void {
  const languageSwitch = byId("language");
  languageSwitch.addEventListener("click", () =>
    app.setLanguage(otherLanguage(app.state.language)),
  );

  app.watch(["language"], ({ language }) => {
    document.documentElement.lang = language;
    translateFixedWords(app);
    languageSwitch.textContent = app.say("other_language");
    languageSwitch.lang = otherLanguage(language);
  });
  app.watch(["language", "problem", "title"], ({ problem, title }) => {
    const parts = [title, `${problem.id} ${app.phrase("title")}`, app.say("name")];
    document.title = parts.filter(Boolean).join(" · ");
  });
}
