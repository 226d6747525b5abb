import { load, save } from "../storage/local-storage";

export type Language = "en" | "ko";

export type Phrases = Record<string, string>;

export const otherLanguage = (language: Language): Language => (language === "en" ? "ko" : "en");

function isLanguage(code: string | null | undefined): code is Language {
  return code === "en" || code === "ko";
}

/** The user's last choice, else the first of the browser's languages that the page speaks. */
export function preferredLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [load("language"), ...codes].find(isLanguage) ?? "en";
}

export function rememberLanguage(language: Language): void {
  save("language", language);
}
