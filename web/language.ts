import coreEnglish from "../core/text/en.json";
import coreKorean from "../core/text/ko.json";
import { load, save } from "./storage";
import pageEnglish from "./text/en.json";
import pageKorean from "./text/ko.json";
import rulesEnglish from "./text/rules.en.json";
import rulesKorean from "./text/rules.ko.json";
import shareEnglish from "./text/share.en.json";
import shareKorean from "./text/share.ko.json";
import teachEnglish from "./text/teach.en.json";
import teachKorean from "./text/teach.ko.json";

export type Language = "en" | "ko";

export const COMMON_PHRASES: Record<Language, Record<string, string>> = {
  en: { ...coreEnglish, ...pageEnglish, ...rulesEnglish, ...shareEnglish, ...teachEnglish },
  ko: { ...coreKorean, ...pageKorean, ...rulesKorean, ...shareKorean, ...teachKorean },
};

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
